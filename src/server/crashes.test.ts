// The built server, as a process, against what machines really do to one.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { sqliteFileIn } from './store/sqlite.ts';
import { request, startParty, succeed } from './testing/client.ts';
import { temporaryFolder } from './testing/folders.ts';
import { eventually } from './testing/host.ts';
import { killRepeatedly } from './testing/kills.ts';
import { killAll, serve } from './testing/process.ts';

afterEach(killAll);

test('kill -9 under load, also during an offer, loses nothing that anyone was told', async () => {
  const { crowd, inOffer } = await killRepeatedly({ store: ['--data', temporaryFolder()], kills: 4, tables: 4 });
  expect(crowd.faults).toEqual([]);
  expect(crowd.acknowledged).toBeGreaterThan(20);
  expect(inOffer).toBeGreaterThan(0);
});

// A limit on file size fails writes as a full disk does, and needs no privileges.
const limitFiles = (pid, bytes) => spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]).status;

test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'a full disk refuses moves and new tables clearly, loses nothing, and play resumes when there is room',
  async () => {
    const folder = temporaryFolder();
    const server = await serve('--data', folder);
    const party = await startParty(server.url);
    await succeed(party.next());
    const before = await party.look();
    expect(limitFiles(server.child.pid, statSync(`${sqliteFileIn(folder)}-wal`).size + 100)).toBe(0);
    const readiness = () => eventually(async () => (await fetch(`${server.url}/readyz`)).status);
    await readiness().toBe(503);
    const created = await request(server.url, 'api/tables', null, { game: 'sixes', players: 3, name: 'Ada' });
    for (const { status, body } of [created, await party.next(), await party.next()]) {
      expect([status, body.error.code]).toEqual([507, 'storage-full']);
    }
    expect(await party.look()).toEqual(before);
    limitFiles(server.child.pid, 'unlimited');
    await readiness().toBe(200);
    await succeed(party.next());
    const after = await party.look();
    expect(after.view.moves).toHaveLength(2);
    await server.stop('SIGKILL');
    expect(await party.at((await serve('--data', folder)).url).look()).toEqual(after);
  },
);
