import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from './store/postgres.ts';
import { sqliteFileIn } from './store/sqlite.ts';
import { host, inTime } from './testing/host.ts';
import { runSql, startPostgres } from './testing/postgres.ts';

const statusOf = async (url, path = 'readyz') => (await fetch(`${url}/${path}`)).status;
const readiness = ({ url, clock }) => inTime(clock, 1000, () => statusOf(url));

test('an idle server is not ready while its file is locked, though it lives', async () => {
  const server = await host();
  await readiness(server).toBe(200);
  const other = new Database(sqliteFileIn(server.folder));
  other.exec('PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE');
  await readiness(server).toBe(503);
  expect(await statusOf(server.url, 'healthz')).toBe(200);
  other.exec('ROLLBACK');
  await readiness(server).toBe(200);
});

test('an idle server is not ready while PostgreSQL refuses writes or is away', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const url = await postgres.createDatabase();
  const server = await host({ store: await openPostgres(url) });
  await readiness(server).toBe(200);
  await runSql(url, 'ALTER TABLE potluck_batches ADD CONSTRAINT refuse CHECK (false) NOT VALID');
  await readiness(server).toBe(503);
  await runSql(url, 'ALTER TABLE potluck_batches DROP CONSTRAINT refuse');
  await readiness(server).toBe(200);
  await postgres.crash();
  await readiness(server).toBe(503);
  await postgres.start();
  await readiness(server).toBe(200);
  expect(await runSql(url, 'SELECT FROM potluck_batches')).toEqual([]);
});

test('those who ask within a second share one write', async () => {
  const { url, store } = await host();
  let probes = 0;
  store.probe = async () => void probes++;
  await Promise.all([statusOf(url), statusOf(url)]);
  expect([await statusOf(url), probes]).toEqual([200, 1]);
});
