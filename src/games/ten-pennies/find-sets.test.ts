import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstMissing, makeCards, parseCards } from '../../core/card.ts';
import { checkSet } from './check.ts';
import { findSets } from './find-sets.ts';
import { contractProgress } from './progress.ts';
import { isWild } from './terms.ts';

/** The fewest wilds over every way of dealing the hand's cards out to sets of at least these sizes. */
function bruteForce(hand, sizes, terms) {
  const valid = [];
  for (let subset = 1; subset < 1 << hand.length; subset++) {
    const cards = hand.filter((_, place) => (subset >> place) & 1);
    if (cards.length >= 3 && !checkSet(cards, terms)) {
      valid.push({ subset, size: cards.length, wilds: cards.filter((card) => isWild(card, terms)).length });
    }
  }
  const fewest = ([size, ...rest], used) =>
    size === undefined
      ? 0
      : valid
          .filter((set) => set.size >= size && (set.subset & used) === 0)
          .reduce((best, set) => Math.min(best, set.wilds + fewest(rest, used | set.subset)), Infinity);
  return fewest(sizes, 0);
}

// Few faces, so that twins and sets of one rank are common.
const cases = fc.record({
  hand: fc.array(fc.constantFrom(...parseCards('3C 3C 3D 3D 3H 3S 4C 4D 4H 2C 2D JK')), {
    minLength: 6,
    maxLength: 11,
  }),
  sizes: fc.constantFrom([3], [4], [5], [7], [3, 3], [4, 3], [4, 4], [5, 3], [5, 4], [3, 3, 3]),
  terms: fc.record({
    wildLimit: fc.integer({ min: 0, max: 3 }),
    acesWild: fc.boolean(),
    twosWild: fc.boolean(),
    duplicates: fc.boolean(),
  }),
});

test('finds valid sets exactly when brute force does, with as few wilds', () => {
  const outcomes = { found: 0, none: 0 };
  const agrees = ({ hand, sizes, terms }) => {
    const sets = findSets(hand, sizes, terms);
    outcomes[sets ? 'found' : 'none']++;
    expect(sets?.flat().filter((card) => isWild(card, terms)).length ?? Infinity).toBe(bruteForce(hand, sizes, terms));
    if (!sets) return;
    expect(sets.map((cards) => cards.length).sort((a, b) => b - a)).toEqual(sizes);
    expect(sets.filter((cards) => checkSet(cards, terms))).toEqual([]);
    expect(firstMissing(sets.flat(), hand)).toBeUndefined();
  };
  fc.assert(fc.property(cases, agrees), { seed: 1, numRuns: 1200 });
  expect(Math.min(outcomes.found, outcomes.none)).toBeGreaterThan(200);
});

test('progress is complete exactly when the contract can be laid, and uses only cards in hand', () => {
  const agrees = ({ hand, sizes, terms }) => {
    const progress = contractProgress(hand, { ...terms, sizes });
    expect(progress.every(({ size, cards }) => cards.length === size)).toBe(findSets(hand, sizes, terms) !== null);
    expect(
      firstMissing(
        progress.flatMap(({ cards }) => cards),
        hand,
      ),
    ).toBeUndefined();
  };
  fc.assert(fc.property(cases, agrees), { seed: 2, numRuns: 2000 });
});

test.each([
  ['3C 3C 3D 3D 3H 3S', [3, 3], '3C 3D 3H / 3C 3D 3S'],
  ['3C 3C 3C 3D 3D 3D', [3, 3], undefined],
  ['3C 3D 3H 3S JK JK', [3, 3], '3C 3D JK / 3H 3S JK'],
])('%s makes %j as %s', (hand, sizes, sets) => {
  expect(findSets(parseCards(hand), sizes, { wildLimit: 1 })?.map(makeCards).join(' / ')).toBe(sets);
});
