// Stores written by each released version. They are never remade: a change that fails here would lose people's games.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyRecord } from '../room/proof.ts';
import { sqliteFileIn } from './store/sqlite.ts';
import { Party, succeed } from './testing/client.ts';
import { temporaryFolder } from './testing/folders.ts';
import { host } from './testing/host.ts';

const FIXTURES = new URL('../../fixtures/stores/', import.meta.url);

test.each(readdirSync(FIXTURES))('a store from version %s opens, and its games go on', async (version) => {
  const folder = temporaryFolder();
  copyFileSync(new URL(`${version}/potluck.sqlite`, FIXTURES), sqliteFileIn(folder));
  const tables = JSON.parse(readFileSync(new URL(`${version}/expected.json`, FIXTURES), 'utf8'));
  const { url } = await host({ folder, keepDays: null });
  expect(new Set(tables.map(({ seen }) => seen[0].status))).toEqual(new Set(['waiting', 'playing', 'over']));

  for (const { id, tokens, seen, record } of tables) {
    const party = new Party(url, id, tokens);
    // Countdowns start again, and who is connected belongs to the moment.
    for (const [seat, { seq, deadline: _, seats, ...lasting }] of seen.entries()) {
      const table = await party.look(seat);
      expect(table).toMatchObject({ ...lasting, seats: seats.map((s) => s && { name: s.name, bot: s.bot }) });
      expect(table.seq).toBeGreaterThanOrEqual(seq);
    }
    if (record) {
      expect(await succeed(party.get('record'))).toMatchObject(record);
      expect(verifyRecord(record).rounds).toBeGreaterThan(0);
    } else if (seen[0].status === 'playing') {
      const buyer = seen.findIndex(({ answer }) => answer === 'buy');
      await succeed(party.move(seen[0].view.toMove, 'decline'));
      expect((await party.look()).view.moves.at(-1)).toBe(`${buyer} buy`);
    }
  }
});
