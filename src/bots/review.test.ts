import { describe, expect, it } from 'vitest';
import { replay } from '../core/record.ts';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { declineAll, scenario, tenPennies } from '../games/testing/stacked.ts';
import { contrast } from './contrast.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';
import { playGame } from './testing/games.ts';

const recordOf = ({ game, state, log }) => ({
  game: game.id,
  players: state.board.players,
  rules: state.board.rules,
  log,
});

describe.each([
  ['sixes', 4, { chips: 4 }, 'percent'],
  ['ten-pennies', 3, { contracts: [[3, 3]] }, 'points'],
])('a careless game of %s', (id, players, rules, unit) => {
  const game = findGame(id);
  const { record } = playGame({ id, players, rules, bots: ['random', 'strong', 'strong', 'strong'] });

  it('lists a few of the seat’s own moves, costliest first, each with the hint, which is better beyond noise', () => {
    const progress = [];
    const { mistakes, ...rest } = review({ record, seat: 0 }, (done) => progress.push(done));
    expect(rest.unit).toBe(unit);
    expect(mistakes.length).toBeGreaterThan(0);
    expect(rest.loss).toBeGreaterThan(0);
    expect(mistakes.length).toBeLessThanOrEqual(Math.min(5, rest.decisions));
    expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost));
    for (const { index, round, move, better, cost, noise, reason } of mistakes) {
      const state = replay(game, { ...record, log: record.log.slice(0, index) });
      expect([record.log[index], state.board.round]).toEqual([`0 ${move}`, round]);
      expect(better).not.toBe(move);
      expect(better).toBe(hint({ view: makeView(game, state, 0) }).move);
      expect(cost).toBeGreaterThan(noise);
      expect(reason).toEqual(contrast({ view: makeView(game, state, 0), better, other: move }));
    }
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  });
});

const HAND = 'JK 4C 4D 3C 5D 6H 7S 8C 9D TH QS';
const firstTurn = (move, hands = [HAND], next = 'KC JD') =>
  recordOf(declineAll(tenPennies({ hands, next })).play(`0 ${move}`));

it('names a joker thrown away for nothing', () => {
  const record = firstTurn('discard JK');
  expect(review({ record, seat: 0 }).mistakes).toMatchObject([
    { index: record.log.length - 1, round: 1, move: 'discard JK', reason: { code: 'keeps-wild' } },
  ]);
});

it('names a turn that could have gone out', () => {
  const record = firstTurn('discard 9S', ['KC KD KH KS 9C 9D 9H 9S 4C 4D 4H'], 'QC 7D');
  const [{ better, cost }] = review({ record, seat: 0 }).mistakes;
  expect(better).toMatch(/^meld/);
  expect(cost).toBeGreaterThan(20);
});

it('is silent where the choice made little odds', () => {
  expect(review({ record: firstTurn('discard 9D'), seat: 0 })).toMatchObject({
    unit: 'points',
    decisions: 2,
    mistakes: [],
  });
  const sixes = scenario('sixes', 5).deal(['6D', '6C 6H AC AH KC KH AS KS']).play('0 play 6D', '1 play 6H');
  expect(review({ record: recordOf(sixes), seat: 1 })).toMatchObject({ unit: 'percent', decisions: 1, mistakes: [] });
});

it('judges only on what the seat could know', () => {
  const otherCards = firstTurn('discard JK', [HAND, 'AC AD AH 2C 2D', '3D 3H 5C'], 'KC JD 4H 4S');
  expect(review({ record: otherCards, seat: 0 })).toEqual(review({ record: firstTurn('discard JK'), seat: 0 }));
});

it('has nothing to say of a game not begun', () => {
  expect(review({ record: { game: 'sixes', players: 5, log: [] }, seat: 0 })).toMatchObject({
    decisions: 0,
    mistakes: [],
  });
});

it('refuses a seat that is not there, and a record that breaks the rules', () => {
  const record = firstTurn('discard 9D');
  for (const seat of [4, -1, 0.5]) expect(() => review({ record, seat })).toThrow('seats are 0 to 3');
  expect(() => review({ record: { ...record, log: [...record.log, '0 buy'] }, seat: 0 })).toThrow("seat 1's move");
});
