import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { REMOVED } from '../../server/store/store.ts';
import { request, seatParty, startParty, succeed } from '../../server/testing/client.ts';
import { temporaryFolder } from '../../server/testing/folders.ts';
import { eventually, host } from '../../server/testing/host.ts';
import { runSql, startPostgres } from '../../server/testing/postgres.ts';
import { runPotluck } from '../../server/testing/process.ts';
import { connect } from '../../server/testing/socket-client.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function tables(...args) {
  const { exited, output } = runPotluck(['tables', ...args]);
  return { status: await exited, ...output };
}

async function onSqlite() {
  const folder = temporaryFolder();
  return { flags: ['--data', folder], start: () => host({ folder }) };
}

async function onPostgres() {
  const url = await postgres.createDatabase();
  return { flags: ['--database', url], start: async () => host({ store: await openPostgres(url) }) };
}

test.each([
  ['SQLite', onSqlite],
  ['PostgreSQL', onPostgres],
])('on %s, tables are listed, and one is removed from under two servers for good', async (_, place) => {
  const { flags, start } = await place();
  const [first, second] = [await start(), await start()];
  const plan = { game: 'sixes', players: 3, name: 'Ada', requestId: 'r'.repeat(32) };
  const [doomed, spared] = [await startParty(first.url, plan), await seatParty(first.url, { people: 1 })];
  const lines = [await connect(doomed, 0), await connect(doomed.at(second.url), null)];
  const listed = JSON.parse((await tables('list', '--json', ...flags)).stdout);
  expect(listed.map(({ id, game, status }) => [id, game, status]).sort()).toEqual(
    [
      [doomed.id, 'sixes', 'playing'],
      [spared.id, 'sixes', 'waiting'],
    ].sort(),
  );

  expect(await tables('remove', doomed.id, ...flags)).toMatchObject({ status: 0, stderr: '' });
  expect((await doomed.post('chat', 0, { text: 'Still here?' })).status).toBe(404);
  second.clock.skip(1000);
  for (const line of lines) {
    expect([await line.closed, line.messages.at(-1).error.code]).toEqual([4404, 'no-such-table']);
  }
  await request(first.url, 'api/tables', null, plan);
  for (const { url, logged } of [first, second]) {
    expect((await doomed.at(url).get('')).status).toBe(404);
    expect(logged.filter((line) => /"level":"(warn|error)"/.test(line))).toEqual([]);
  }
  expect(await first.store.read([{ table: doomed.id, from: 0 }])).toEqual([[{ index: 0, text: '[]', stamp: REMOVED }]]);
  expect(await first.store.list('', 9)).toMatchObject([{ table: spared.id }]);
  await succeed(spared.post('chat', 0, { text: 'Yes' }));
});

test('a move that PostgreSQL is still storing does not outlive the removal', async () => {
  const url = await postgres.createDatabase();
  const { store } = await host({ store: await openPostgres(url) });
  const slow = new pg.Client(url);
  await slow.connect();
  onTestFinished(() => slow.end());
  await slow.query("BEGIN; INSERT INTO potluck_batches VALUES ('it''s', 1, '[]', 7)");
  const removed = store.remove("it's");
  await eventually(() => runSql(url, 'SELECT FROM pg_locks WHERE NOT granted')).toHaveLength(1);
  await slow.query('COMMIT');
  await removed;
  expect(await store.read([{ table: "it's", from: 1 }])).toEqual([[]]);
});

test('a table is found by its link or its logged id, and shows no secrets; a damaged one is shown too', async () => {
  const { url, folder, store } = await host();
  const party = await startParty(url, { bots: ['casual'] });
  const [[opening, ...rest]] = await store.read([{ table: party.id, from: 0 }]);
  const damaged = 'z'.repeat(26);
  const hostile = opening.text.replace('Player 0', '\\u001b[2J\\u009bAda\\u202e');
  await store.append([
    { table: damaged, index: 0, text: hostile, times: { touchedAt: 0, wakeAt: null } },
    { table: damaged, index: 1, text: rest[0].text.slice(1) },
  ]);
  const [text, json, list] = await Promise.all([
    tables('show', `${url}/#/t/${party.id}?seat=${party.tokens[0]}`, '--data', folder),
    tables('show', party.id.slice(0, 8), '--json', '--data', folder),
    tables('list', '--data', folder),
  ]);
  expect(text.stdout).toMatch(/playing, round 1\n.*\n +Seat 0 +Player 0 \(host\)\n.*\n.*\(casual bot\)/);
  expect(JSON.parse(json.stdout)).toEqual({
    ...{ id: party.id, game: 'sixes', status: 'playing', round: 1, host: 0 },
    usedAt: '2027-01-15T08:00:00.000Z',
    rules: (await party.look()).view.rules,
    seats: (await party.look()).seats.map(({ name, bot }) => ({ name, bot })),
  });
  expect(text.stdout).not.toMatch(new RegExp(`${party.tokens[0]}|\\b[1-9ATJQK][CDHS]\\b`));
  expect(list.stdout).toMatch(/Player 0, Player 1\n +z+ +sixes +damaged +1970-01-01 +�\[2J�Ada�\n$/);
});

test('a wrong folder, database or id is an error, and creates nothing', async () => {
  const { folder } = await host();
  const [typo, empty] = [join(folder, 'typo'), await postgres.createDatabase()];
  const failed = (words) => ({ status: 1, stderr: expect.stringContaining(words) });
  expect(
    await Promise.all([
      tables('list', '--data', typo),
      tables('list', '--database', empty),
      tables('remove', 'a'.repeat(26), '--data', folder, '--json'),
    ]),
  ).toMatchObject([
    failed('There is no store'),
    failed('no Potluck server has used'),
    { ...failed('There is no table'), stdout: expect.stringContaining('"code":"no-such-table"') },
  ]);
  expect([existsSync(typo), await runSql(empty, "SELECT FROM pg_tables WHERE schemaname = 'public'")]).toEqual([
    false,
    [],
  ]);
});
