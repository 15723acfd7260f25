import { expect, test } from 'vitest';
import { cardOf, inPackOrder, JOKER, makeCards, parseCards, SUITS } from '../../../core/card.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { checkSet } from '../../../games/ten-pennies/check.ts';
import { tenPennies as game } from '../../../games/ten-pennies/index.ts';
import { FEWEST_NATURALS } from '../../../games/ten-pennies/terms.ts';
import { randomRules } from '../../../games/testing/random-rules.ts';
import { ACTIONS, actionOf, draftOf, SET_LABELS } from './actions.ts';
import { tenPennies as encoding } from './index.ts';

const keyOf = (sets) =>
  sets
    .map((cards) => makeCards(inPackOrder(cards)))
    .sort()
    .join(' / ');

/** A hand of few ranks, rich in twins and wilds, under random house rules. */
function crowdedSight(random) {
  const { board } = game.start(2, randomRules(game, 2, random));
  Object.assign(board, { phase: 'play', toMove: 0, down: [random.below(4) === 0, false] });
  const ranks = [12, 12, 12, 7, 1, 0].slice(0, 3 + random.below(4));
  const card = () => (random.below(6) === 0 ? JOKER : cardOf(ranks[random.below(ranks.length)], random.below(4)));
  return { board, seat: 0, hand: Array.from({ length: 6 + random.below(5) }, card) };
}

/** Tries every way to split every part of the hand, and asks the engine. */
function legalMelds(sight) {
  const cardsOf = (bits) => sight.hand.filter((_, place) => (bits >> place) & 1);
  const valid = [...Array(1 << sight.hand.length).keys()].filter((bits) => !checkSet(cardsOf(bits), sight.board.terms));
  const melds = new Map();
  (function grow(sets, open) {
    if (!game.check(sight, { kind: 'meld', sets })) melds.set(keyOf(sets), sets);
    for (const bits of open) {
      grow(
        [...sets, cardsOf(bits)],
        open.filter((other) => other > bits && (other & bits) === 0),
      );
    }
  })([], valid);
  return melds;
}

/** Follows every action of every mask. */
function reachedMelds(sight) {
  const melds = new Set();
  const seen = new Set();
  (function follow(steps) {
    const move = encoding.moveOf(sight, steps);
    if (move) return melds.add(keyOf(move.sets));
    const { closed, picked } = draftOf(sight.board, steps);
    const key = `${keyOf(closed)} + ${keyOf([picked])}`;
    if (seen.has(key)) return;
    seen.add(key);
    const actions = encoding.nextActions(sight, steps);
    if (actions.length === 0) throw new Error(`A dead end at ${key} in ${makeCards(sight.hand)}`);
    for (const action of actions) if (steps.length > 0 || ACTIONS[action].kind === 'meld') follow([...steps, action]);
  })([]);
  return melds;
}

test('the masks reach exactly the melds that the engine allows, in any order, and have no dead end', () => {
  const random = seededRandom('melds');
  const found = { none: 0, several: 0 };
  for (let time = 0; time < 150; time++) {
    const sight = crowdedSight(random);
    const melds = legalMelds(sight);
    expect([...reachedMelds(sight)].sort().join()).toBe([...melds.keys()].sort().join());
    if (melds.size === 0) found.none++;
    else if (!sight.board.down[0] && sight.board.terms.sizes.length > 1) found.several++;
    for (const sets of [...melds.values()].slice(-3)) {
      const mixed = (items) => shuffle([...items], random);
      const steps = encoding.stepsOf(sight, { kind: 'meld', sets: mixed(sets).map(mixed) });
      expect(steps.filter((step, place) => !encoding.nextActions(sight, steps.slice(0, place)).includes(step))).toEqual(
        [],
      );
    }
  }
  expect(Math.min(found.none, found.several)).toBeGreaterThan(10);
});

test.each([
  ['KC KC KD KD KH KS', [3, 3], 0],
  ['KC KD KH KH KS KS JK', [4, 3], 1],
  ['KC KD KH KH KH KS KS JK JK', [3, 3, 3], 1],
  ['KC KD 8C 8D 8H 8S JK JK JK', [5, 4], 3],
])('the sets of %s share their twins and wilds in every way that meets %j', (cards, contract, wildLimit) => {
  const { board } = game.start(2, game.resolveRules(2, { decks: 3, contracts: [contract], wildLimits: [wildLimit] }));
  const sight = { board: Object.assign(board, { phase: 'play', toMove: 0 }), seat: 0, hand: parseCards(cards) };
  const melds = legalMelds(sight);
  expect(melds.size).toBeGreaterThan(0);
  expect(reachedMelds(sight)).toEqual(new Set(melds.keys()));
  // Each of these melds takes the whole hand, so any card may come first.
  for (const card of sight.hand) expect(encoding.nextActions(sight, [])).toContain(actionOf('meld', card));
});

test('there is an action for every set that one rank could make', () => {
  expect(SET_LABELS).toHaveLength((game.houseRules.decks.max * SUITS.length) / FEWEST_NATURALS);
});
