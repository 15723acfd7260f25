// Tables that differ only in cards that a viewer has not seen must send that viewer the same snapshots and refusals.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { makeEntry } from '../core/entry.ts';
import { seededRandom } from '../core/random.ts';
import { GAMES } from '../games/index.ts';
import { randomRules } from '../games/testing/random-rules.ts';
import { dealtDifferently, LEAKS, playRounds, stopsIn } from '../games/testing/twin-games.ts';
import { keyOf, table } from './testing/table.ts';

const PLAYERS = 3;
const VERBS = { sixes: 'play', 'ten-pennies': 'discard' };

afterEach(() => vi.restoreAllMocks());

/** Moves with cards that the seat does not hold, whose refusals must not say where those cards are. */
const wrongMoves = ({ game, hand }) =>
  ['AC', 'KH', '2D', 'QS'].filter((card) => !hand.includes(card)).map((card) => `${VERBS[game]} ${card}`);

/** All that a viewer receives at a table that opens with a round's deck, and is then sent its moves. */
async function receivedBy(seat, game, rules, before, [deck, ...moves]) {
  const log = [...before, deck].map((entry) => makeEntry(game, entry));
  const it = await table({ game: game.id, seats: 'P'.repeat(PLAYERS), rules, log });
  const received = [];
  const note = (message) => received.push(JSON.stringify(message));
  it.room.watch({ key: seat === null ? null : keyOf(seat), events: true, onChange: note });
  for (const entry of moves) {
    const { prompt, view } = it.see(seat);
    for (const move of prompt === null ? [] : wrongMoves(view)) {
      await it.move(seat, move).then(note, (error) => note([error.message, error]));
    }
    await it.move(entry.seat, game.makeMove(entry.move));
  }
  note(it.room.record().log.slice(before.length));
  it.room.close();
  expect(it.errors).toEqual([]);
  return received;
}

async function compareTwins(game, seat, rules = {}) {
  const random = seededRandom('room secrecy', game.id);
  for (const { start, before, entries } of playRounds(game, PLAYERS, rules, random).slice(0, 2)) {
    // A room shuffles its own restocks, so the moves after one cannot be scripted.
    const restock = entries.findIndex(({ kind }) => kind === 'restock');
    for (const stop of stopsIn(restock < 0 ? entries : entries.slice(0, restock))) {
      const one = entries.slice(0, stop);
      const other = dealtDifferently(game, start, one, seat, random);
      const received = await receivedBy(seat, game, rules, before, one);
      if (seat !== null && stop > 2 * PLAYERS) expect(received.join()).toContain('not-in-hand');
      expect(other).not.toEqual(one);
      expect(received.at(-2)).toMatch(/"events":\[\{/);
      expect(await receivedBy(seat, game, rules, before, other), 'what the viewer receives').toEqual(received);
    }
  }
}

describe.each(Object.values(GAMES))('$title', (game) => {
  test.each([0, null])('hidden cards change nothing that seat %s receives', (seat) => compareTwins(game, seat));

  test.each([1, 3, 4])('nor under random house rules, seed %i', (seed) =>
    compareTwins(game, seed % 2 ? 0 : null, randomRules(game, PLAYERS, seededRandom('room secrecy', seed))),
  );

  test.each(Object.keys(LEAKS))('a card planted in %s is caught, by a seat and by a spectator', async (place) => {
    LEAKS[place](game);
    for (const seat of [0, null]) await expect(compareTwins(game, seat)).rejects.toThrow('what the viewer receives');
  });
});
