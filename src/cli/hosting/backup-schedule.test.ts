import { copyFileSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { sqliteFileIn } from '../../server/store/sqlite.ts';
import { request, startParty } from '../../server/testing/client.ts';
import { found } from '../../server/testing/family.ts';
import { temporaryFolder } from '../../server/testing/folders.ts';
import { eventually, host, StillClock } from '../../server/testing/host.ts';
import { startPostgres } from '../../server/testing/postgres.ts';
import { killAll, runPotluck, served } from '../../server/testing/process.ts';
import { scheduleBackups } from './backup-schedule.ts';

afterEach(killAll);

const HOUR = 3_600_000;
/** A test's clock starts at eight on this day. */
const at = (hour) => `potluck-scheduled-2027-01-15T${hour}0000Z.sqlite`;
const filesIn = (folder) => readdirSync(folder).sort();

function schedule(data, folder, after = 0) {
  const [clock, log] = [new StillClock(), { info: vi.fn(), error: vi.fn() }];
  clock.skip(after);
  const stop = scheduleBackups({ data, folder, hours: 2, keep: 2 }, clock, log);
  onTestFinished(stop);
  return { clock, log, stop, rested: () => eventually(() => clock.timers.size).toBe(1) };
}

test('two processes make one backup, a restart keeps to the schedule, and only its own oldest go', async () => {
  const { url, folder: data } = await host();
  const party = await startParty(url);
  await found(url);
  const folder = temporaryFolder();
  const others = ['notes.txt', 'potluck-2020-01-01T000000Z.sqlite', `${at('01')}.mine`];
  for (const name of [...others, at('01'), at('03'), `${at('05')}.unfinished.7.partial`])
    writeFileSync(join(folder, name), '');
  const both = [schedule(data, folder), schedule(data, folder)];
  for (const { rested } of both) await rested();
  expect(both.flatMap(({ log }) => [...log.info.mock.calls, ...log.error.mock.calls])).toMatchObject([
    [{ copied: '1 table and 1 family with 0 games' }, 'Backup made'],
  ]);
  expect(filesIn(folder)).toEqual([...others, at('03'), at('08')]);

  const restarted = schedule(data, folder, HOUR);
  await restarted.rested();
  expect(filesIn(folder)).toEqual([...others, at('03'), at('08')]);
  // As a process that was killed leaves it.
  mkdirSync(join(folder, 'potluck-scheduled.lock'));
  utimesSync(join(folder, 'potluck-scheduled.lock'), 0, 0);
  restarted.clock.skip(HOUR);
  await restarted.rested();
  expect(filesIn(folder)).toEqual([...others, at('08'), at('10')]);

  const restored = temporaryFolder();
  copyFileSync(join(folder, at('10')), sqliteFileIn(restored));
  expect(await party.at((await host({ folder: restored })).url).look(0)).toEqual(await party.look(0));
});

test('a backup that fails or is stopped displaces nothing and leaves nothing, and a failed one is logged', async () => {
  const [data, folder] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(sqliteFileIn(data), Buffer.alloc(3 * 4096, 10));
  for (const name of [at('01'), at('03')]) writeFileSync(join(folder, name), '');
  const { log, clock, rested, stop } = schedule(data, folder);
  await rested();
  expect(log.error.mock.calls).toMatchObject([[{ cause: expect.stringContaining('damaged') }, expect.any(String)]]);
  expect(filesIn(folder)).toEqual([at('01'), at('03')]);
  clock.skip(HOUR);
  await stop();
  expect([filesIn(folder), log.error.mock.calls.length, clock.timers.size]).toEqual([[at('01'), at('03')], 1, 0]);
});

test("a container's variables set up a server on either database", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const data = temporaryFolder();
  const env = {
    ...{ PORT: '0', POTLUCK_DATA: data, POTLUCK_METRICS: 'off', POTLUCK_PASSPHRASE: 'blue kettle' },
    ...{ POTLUCK_BACKUP_HOURS: '24', POTLUCK_KEEP_BACKUPS: '3' },
  };
  const onPostgres = await served(runPotluck(['serve'], { ...env, DATABASE_URL: await postgres.createDatabase() }));
  await onPostgres.stop();
  expect([onPostgres.output.stdout, filesIn(data)]).toEqual([expect.stringContaining('only for SQLite'), []]);

  const { url, output, stop } = await served(runPotluck(['serve'], env));
  await eventually(() => output.stderr).toContain('Backup made');
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
  expect((await request(url, 'api/tables', null, { game: 'sixes', players: 3, name: 'Ada' })).status).toBe(401);
  await startParty(url, { passphrase: 'blue kettle' });
  expect(await stop()).toBe(0);
  expect(output.stdout).toContain(`${join(data, 'backups')} every 24 h, keeping the latest 3`);
  expect(output.stdout + output.stderr).not.toContain('kettle');
});
