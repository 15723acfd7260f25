import { expect, it } from 'vitest';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { playableCards } from '../../games/sixes/check.ts';
import { sixes } from '../../games/sixes/index.ts';
import { positionsOf, spread } from '../testing/games.ts';
import { Planner } from './planner.ts';
import { Sampler } from './sampler.ts';
import { strong } from './strong.ts';

const chips = ({ scores }) => scores[0];

/** The chips that seat 0 ends the round with, by the engine alone, if it takes the best of the moves that `movesOf` gives. */
function bestChips(state, movesOf) {
  const { toMove } = state.board;
  if (toMove === null) return chips(state.board);
  const sight = sightOf(state, toMove);
  const ends = (toMove === 0 ? movesOf(sight) : [strong(sight)]).map((move) => {
    const next = sixes.clone(state);
    sixes.apply(next, move);
    return bestChips(next, movesOf);
  });
  return Math.max(...ends);
}
const usualChips = (state) => bestChips(state, (sight) => [strong(sight)]);
const chipsByPeeking = (state) => bestChips(state, sixes.legalMoves);

const choices = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((seed) =>
  positionsOf(
    { id: 'sixes', players: 5, bots: ['strong'], seed },
    (state) =>
      state.board.toMove === 0 && state.board.handSizes[0] === 3 && playableCards(sightOf(state, 0)).length > 1,
  ),
);

it.each([{}, { payForCardsLeft: true }, { endAtOnce: true, chips: 2 }, { mayPass: true, ante: 1 }])(
  'plays new positions out as the engine does, under %j',
  (rules) => {
    for (const state of spread(positionsOf({ id: 'sixes', players: 4, rules }), 40)) {
      expect(new Planner(0, strong, chips).playOut(sixes.clone(state))).toBe(usualChips(state));
    }
  },
);

it('chooses by earlier deals, and not by how this one turns out', () => {
  const improvable = choices.filter((state) => chipsByPeeking(state) > usualChips(state));
  expect(improvable.length).toBeGreaterThan(1);
  for (const state of improvable) {
    const planner = new Planner(0, strong, chips);
    const ends = Array.from({ length: 100 }, () => planner.playOut(sixes.clone(state)));
    // The second play-out is the first to try every card.
    expect(ends[1]).toBe(usualChips(state));
    expect(ends.at(-1)).toBe(chipsByPeeking(state));
  }
});

it('does better than its usual play over many deals, but not as well as by peeking', () => {
  const total = { usual: 0, planned: 0, peeking: 0 };
  for (const state of choices) {
    const sampler = new Sampler(sightOf(state, 0), seededRandom('plan'));
    const planner = new Planner(0, strong, (board) => 5 * chips(board));
    for (let deal = 0; deal < 100; deal++) {
      const dealt = { ...state, hands: sampler.deal() };
      total.usual += usualChips(dealt);
      total.planned += planner.playOut(sixes.clone(dealt)) / 5;
      total.peeking += chipsByPeeking(dealt);
    }
  }
  expect(total.planned).toBeGreaterThan(total.usual);
  expect(total.planned).toBeLessThan(total.peeking);
});
