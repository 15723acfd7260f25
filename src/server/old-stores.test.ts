// Stores written by each released version. They are never remade: a change that fails here would lose people's games.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyRecord } from '../room/proof.ts';
import { sqliteFileIn } from './store/sqlite.ts';
import { Party, succeed } from './testing/client.ts';
import { found, Relative } from './testing/family.ts';
import { pastOf } from './testing/family-past.ts';
import { temporaryFolder } from './testing/folders.ts';
import { host } from './testing/host.ts';

const FIXTURES = new URL('../../fixtures/stores/', import.meta.url);

function copyOf(version) {
  const folder = temporaryFolder();
  copyFileSync(new URL(`${version}/potluck.sqlite`, FIXTURES), sqliteFileIn(folder));
  return folder;
}

test.each(readdirSync(FIXTURES))('a store from version %s opens, and its games go on', async (version) => {
  const folder = copyOf(version);
  const tables = JSON.parse(readFileSync(new URL(`${version}/expected.json`, FIXTURES), 'utf8'));
  const { url } = await host({ folder, keepDays: null });
  expect(new Set(tables.map(({ seen }) => seen[0].status))).toEqual(new Set(['waiting', 'playing', 'over']));

  for (const { id, tokens, seen, record } of tables) {
    const party = new Party(url, id, tokens);
    // Countdowns start again, and who is connected belongs to the moment.
    for (const [seat, { seq, deadline: _, overdue: __, turnDeadline: ___, seats, ...lasting }] of seen.entries()) {
      const table = await party.look(seat);
      expect(table).toMatchObject({ ...lasting, seats: seats.map((s) => s && { name: s.name, bot: s.bot }) });
      expect(table.seq).toBeGreaterThanOrEqual(seq);
    }
    if (record) {
      expect(await succeed(party.get('record'))).toMatchObject(record);
      expect(verifyRecord(record).rounds).toBeGreaterThan(0);
    } else if (seen[0].settings.overDays) {
      await succeed(party.move(seen[0].view.toMove, 'take'));
    } else if (seen[0].status === 'playing') {
      const buyer = seen.findIndex(({ answer }) => answer === 'buy');
      await succeed(party.move(seen[0].view.toMove, 'decline'));
      expect((await party.look()).view.moves.at(-1)).toBe(`${buyer} buy`);
    }
  }
});

test.each(['0.1.0', 'store-2'])(
  'a store from version %s can hold a family, started from one of its games',
  async (version) => {
    const tables = JSON.parse(readFileSync(new URL(`${version}/expected.json`, FIXTURES), 'utf8'));
    const { id, tokens, record } = tables.find((table) => table.record);
    const first = await host({ folder: copyOf(version), keepDays: null });
    const ada = await found(first.url, { table: { id, token: tokens[0] } });
    await succeed((await ada.play([])).post('end', 0));
    const { url } = await first.restart();
    const { games } = await succeed(ada.at(url).get('export'));
    expect(games).toMatchObject([{ record }, { record: { endedEarly: true } }]);
  },
);

test('a family from store-3 has its past, its seats and its device', async () => {
  const { membership, device, past, file } = JSON.parse(readFileSync(new URL('store-3/family.json', FIXTURES), 'utf8'));
  const { url } = await host({ folder: copyOf('store-3'), keepDays: null });
  const ben = new Relative(url, membership);
  expect(await pastOf(ben)).toMatchObject(past);
  expect((await succeed(ben.get('export'))).games).toMatchObject(file.games);
  const { seq, tables } = await ben.look();
  expect(await succeed(ben.sit(tables[0].id))).toMatchObject({ seat: 1 });
  // It changes nothing, since the family has this device already.
  expect(await ben.do('calls', { device })).toEqual({ seq });
});
