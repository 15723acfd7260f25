import { expect, it } from 'vitest';
import { cardOf, inPackOrder, JOKER } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { tenPennies as game } from '../../games/ten-pennies/index.ts';
import { laidSet } from '../../games/ten-pennies/set.ts';
import { findBot } from '../index.ts';
import { hasWayOut } from '../testing/way-out.ts';
import { findPlans, planToGoOut } from './plans.ts';

/** A small hand of few ranks, so that there is much to lay, at a table with a set or two. */
function position(random) {
  const pick = (items) => items[random.below(items.length)];
  const rules = {
    decks: 6,
    contracts: [pick([[3], [4], [3, 3], [5], [4, 3]])],
    wildLimits: [pick([1, 1, 2])],
    duplicates: random.below(4) === 0,
    limitLayoffs: random.below(4) > 0,
  };
  const state = game.start(2, game.resolveRules(2, rules));
  const { board } = state;
  const natural = () => cardOf(4 + random.below(3), random.below(4));
  state.hands[0] = Array.from({ length: 2 + random.below(7) }, () => (random.below(4) === 0 ? JOKER : natural()));
  state.hands[1] = [cardOf(9, 0)];
  state.stock = [cardOf(9, 1), cardOf(9, 2)];
  board.sets = Array.from({ length: random.below(3) }, () => {
    const rank = 4 + random.below(3);
    const cards = shuffle([0, 1, 2, 3], random).map((suit) => cardOf(rank, suit));
    return laidSet(1, [cards[0], cards[1], pick([cards[2], JOKER])], board.terms);
  });
  const down = board.sets.length > 0 && random.below(2) === 0;
  Object.assign(board, {
    due: null,
    dealer: 1,
    toMove: 0,
    turn: 0,
    phase: 'play',
    down: [down, true],
    upcard: 40,
    discards: [40],
  });
  Object.assign(board, { handSizes: state.hands.map((hand) => hand.length), stockSize: 2 });
  return state;
}

const random = seededRandom('plans');
const positions = Array.from({ length: 1200 }, () => position(random));
const winning = positions.filter((state) => hasWayOut(sightOf(state, 0)));

it('finds a way out exactly when brute force does', () => {
  expect(Math.min(winning.length, positions.length - winning.length)).toBeGreaterThan(200);
  for (const state of positions) expect(planToGoOut(sightOf(state, 0)) !== null).toBe(winning.includes(state));
});

it('makes only legal plans, which leave the hand and the table as they say', () => {
  for (const state of positions) {
    for (const { moves, kept, sets } of findPlans(sightOf(state, 0))) {
      const next = game.clone(state);
      for (const move of moves) {
        expect(game.check(sightOf(next, 0), move)).toBeNull();
        game.apply(next, move);
      }
      expect([inPackOrder(next.hands[0]), next.board.sets]).toEqual([inPackOrder(kept), sets]);
    }
  }
});

it.each(['casual', 'strong', 'expert'])('%s always goes out when it can', (level) => {
  const bot = findBot(game, level);
  for (const state of winning.map(game.clone)) {
    while (state.board.toMove === 0 && state.board.phase === 'play') game.apply(state, bot(sightOf(state, 0), random));
    expect(state.board.lastRound?.out).toBe(0);
  }
});
