import { describe, expect, test } from 'vitest';
import { builtInBot, replay, startGame } from '../index.ts';

function playOut(match, name, moves = Number.POSITIVE_INFINITY) {
  const bot = builtInBot(name, { seed: 1 });
  for (let made = 0; made < moves && !match.over; made++) match.play(bot(match.view()));
  return match;
}

describe.each([
  ['sixes', { players: 3, rules: { chips: 20, maxRounds: 3 } }, /^deck/],
  ['ten-pennies', { players: 3, rules: { contracts: [[3, 3], [4], [4]], decks: 1, restocks: 1 } }, /^restock/],
])('a clone in %s', (game, options, later) => {
  const start = () => startGame(game, { ...options, names: ['Ann', 'Bo', 'Cy'], seed: 1 });

  test.each([0, 7, 40])('made after %i moves plays on in the same way, through later shuffles', (moves) => {
    const match = playOut(start(), 'random', moves);
    const clone = match.clone().clone();
    const { length } = match.record().log;
    const record = playOut(clone, 'random').record();
    expect(record.log.slice(length).some((entry) => later.test(entry))).toBe(true);
    expect(match.record().log).toHaveLength(length);
    expect(playOut(match, 'random').record()).toEqual(record);
    expect(match.clone()).toMatchObject({ over: true, toMove: null });
  });

  test('goes its own way, with its own record', () => {
    const [match, twin] = [start(), start()].map((each) => playOut(each, 'random', 9));
    match.record();
    const clone = playOut(match.clone(), 'casual');
    for (const seat of [0, 1, 2]) expect(match.view(seat)).toEqual(twin.view(seat));
    expect(playOut(match, 'random').record()).toEqual(playOut(twin, 'random').record());
    expect(clone.record()).not.toEqual(match.record());
    expect(replay(clone.record())).toEqual(clone.result());
  });
});

test('a match may be frozen or taken apart', () => {
  const match = Object.freeze(startGame('sixes', { seed: 1 }));
  const { play, legalMoves, clone, toMove } = { ...match };
  play(legalMoves()[0]);
  expect([match.toMove, clone().toMove]).toEqual([(toMove + 1) % 5, (toMove + 1) % 5]);
});
