// `backup` and `migrate`.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { startParty, succeed } from '../../server/testing/client.ts';
import { zeroPage } from '../../server/testing/damage.ts';
import { temporaryFolder } from '../../server/testing/folders.ts';
import { host } from '../../server/testing/host.ts';
import { startPostgres } from '../../server/testing/postgres.ts';
import { killAll } from '../../server/testing/process.ts';
import { potluck, saying } from '../testing/hosting.ts';

afterEach(killAll);

test('a backup made while tables are being written holds a whole moment, and can be served', async () => {
  const { url, folder } = await host();
  const parties = [await startParty(url), await startParty(url)];
  const restored = join(temporaryFolder(), "Ada's copy");
  let lines = 0;
  let copying = true;
  const chatInTurn = async () => {
    for (const party of parties) await succeed(party.post('chat', 0, { text: `${lines + 1}` }));
    lines++;
  };
  await chatInTurn();
  const backedUp = potluck('backup', join(restored, 'potluck.sqlite'), '--data', folder).finally(() => {
    copying = false;
  });
  while (copying) await chatInTurn();
  expect(await backedUp).toEqual(saying(0, 'Copied 2 tables'));
  expect(readdirSync(restored)).toEqual(['potluck.sqlite']);

  const copy = await host({ folder: restored });
  const [first, second] = await Promise.all(parties.map((party) => party.at(copy.url).look(0)));
  expect([0, 1]).toContain(first.chat.at(-1).text - second.chat.at(-1).text);
  expect(first.view).toEqual((await parties[0].look(0)).view);
  await succeed(parties[0].at(copy.url).next());
});

test('a backup replaces nothing unasked, and never its own store', async () => {
  const { folder } = await host();
  const elsewhere = temporaryFolder();
  const taken = join(elsewhere, 'taken');
  writeFileSync(taken, 'precious');
  expect(await potluck('backup', taken, '--data', folder)).toEqual(saying(1, 'Add --force'));
  expect(await potluck('backup', taken, '--data', folder, '--force')).toEqual(saying(0, 'Copied 0 tables'));
  expect(await potluck('backup', join(folder, 'potluck.sqlite'), '--data', folder, '--force')).toEqual(
    saying(2, 'the store itself'),
  );
  expect(await potluck('backup', elsewhere, '--data', folder)).toEqual(saying(0, join(elsewhere, 'potluck-20')));
  expect(await potluck('backup', taken, '--data', join(elsewhere, 'typo'))).toEqual(saying(1, 'There is no store'));
  expect(existsSync(join(elsewhere, 'typo'))).toBe(false);
});

test('a damaged list of tables costs a backup nothing', async () => {
  const { url, folder, stop } = await host();
  const party = await startParty(url);
  const table = await party.look(0);
  await stop();
  zeroPage(folder, 4096);
  const restored = temporaryFolder();
  expect(await potluck('backup', join(restored, 'potluck.sqlite'), '--data', folder)).toEqual([
    0,
    expect.stringMatching(/Copied 1 table.*is damaged, but the copy has every table whole/s),
  ]);
  expect(readdirSync(restored)).toEqual(['potluck.sqlite']);
  const copy = await host({ folder: restored });
  expect(await party.at(copy.url).look(0)).toEqual(table);
  await succeed(party.at(copy.url).next());
  expect(await copy.metric('storage_up')).toBe(1);
});

test('a backup names the table that it cannot save whole, saves the rest, and keeps an earlier backup', async () => {
  const { url, folder, stop } = await host();
  const parties = [await startParty(url), await startParty(url), await startParty(url)];
  const [first, harmed, last] = parties.sort((a, b) => (a.id < b.id ? -1 : 1));
  for (let line = 0; line < 60; line++) await succeed(harmed.post('chat', 0, { text: `${line} `.padEnd(200, 'x') }));
  const tables = await Promise.all(parties.map((party) => party.look(0)));
  await stop();
  const [whole, restored] = [temporaryFolder(), temporaryFolder()];
  // A fresh copy has each line in one place only.
  await potluck('backup', join(whole, 'potluck.sqlite'), '--data', folder);
  zeroPage(whole, '"30 x');
  const earlier = join(restored, 'earlier');
  writeFileSync(earlier, 'precious');
  expect(await potluck('backup', earlier, '--data', whole, '--force')).toEqual([
    1,
    expect.stringMatching(
      `Copied 3 tables to .*earlier.rescued\n.*damaged.*\nTable ${harmed.id.slice(0, 8)}… is saved up to.*\n$`,
    ),
  ]);
  expect(readFileSync(earlier, 'utf8')).toBe('precious');
  renameSync(`${earlier}.rescued`, join(restored, 'potluck.sqlite'));
  const copy = await host({ folder: restored });
  expect([await first.at(copy.url).look(0), await last.at(copy.url).look(0)]).toEqual([tables[0], tables[2]]);
  const { seq, chat } = await harmed.at(copy.url).look(0);
  expect([seq > tables[1].seq, chat[0].text[0], chat.at(-1).kind]).toEqual([true, '0', 'rewound']);
  await succeed(harmed.at(copy.url).next());
});

test('games move to PostgreSQL with their seats; a second run adds only what is new, and overwrites nothing', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const database = await postgres.createDatabase();
  const old = await host();
  const migrate = () => potluck('migrate', '--data', old.folder, '--database', database);
  const parties = [];
  for (let i = 0; i < 51; i++) parties.push(await startParty(old.url, { game: 'ten-pennies', players: 2 }));
  const [party] = parties;
  expect(await migrate()).toEqual(saying(0, 'Copied 51 tables'));
  await succeed(party.next());
  expect(await migrate()).toEqual([0, expect.stringMatching(/Copied 1 table from .*\(50 already there\)/)]);

  const { url, store } = await host({ store: await openPostgres(database), clock: old.clock });
  expect(await store.list('', 99)).toEqual(await old.store.list('', 99));
  for (const each of parties) expect(await each.at(url).look(1)).toEqual(await each.look(1));
  await succeed(party.at(url).post('chat', 0, { text: 'New home' }));
  await succeed(party.post('chat', 0, { text: 'Old home' }));
  expect(await migrate()).toEqual(saying(1, `left as PostgreSQL has them: ${party.id.slice(0, 8)}`));
  expect((await party.at(url).look()).chat).toMatchObject([{ text: 'New home' }]);
  expect(await potluck('migrate', '--data', old.folder)).toEqual(saying(2, '--database'));
});
