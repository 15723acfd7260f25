// The house rules that the networks learn under, and those held out to measure them by.
import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../src/core/random.ts';
import { Refused } from '../src/core/refusal.ts';
import { presets, resolveRules } from '../src/games/ten-pennies/house-rules.ts';
import type { TenPenniesRules } from '../src/games/ten-pennies/rules.ts';

type Given = { readonly [Name in keyof TenPenniesRules]?: unknown };

/** Training never meets these contracts, nor all of a set's `unseen` rules together. */
export const HELD_OUT: Readonly<Record<string, { readonly unseen: Given; readonly others: Given }>> = {
  'three decks': {
    unseen: { decks: 3, duplicates: true, acesAndTwosWildFrom: 4, turnDraws: 1 },
    others: {
      contracts: [
        [4, 3],
        [5, 4],
        [4, 3, 3],
        [6, 3],
        [5, 4, 3],
        [6, 5],
      ],
    },
  },
  'free discard': {
    unseen: { freeDiscard: true, swapWilds: true },
    others: { buyAfterContract: false, buys: 7 },
  },
  'long deal': {
    unseen: { cardsDealt: 13, buyDraws: 1 },
    others: { twosWildFrom: 1, limitLayoffs: false, restocks: 1, points: { 2: 25, 8: 10, 9: 10, A: 15, JK: 30 } },
  },
};

const HELD_OUT_CONTRACTS = Object.values(HELD_OUT).flatMap(({ others }) => others.contracts ?? []);

export const isHeldOut = (rules: TenPenniesRules): boolean =>
  rules.contracts.some((contract) => HELD_OUT_CONTRACTS.some((held) => isDeepStrictEqual(held, contract))) ||
  Object.values(HELD_OUT).some(({ unseen }) =>
    Object.entries(unseen).every(([name, value]) => rules[name as keyof TenPenniesRules] === value),
  );

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];

function randomContract(random: Random): number[] {
  const sets = pick([1, 1, 1, 2, 2, 2, 2, 3, 3, 4], random);
  const sizes = sets === 1 ? [3, 4, 5, 6, 7, 8] : sets === 2 ? [3, 3, 4, 4, 5, 5, 6, 7] : [3, 3, 3, 4, 4, 5];
  return Array.from({ length: sets }, () => pick(sizes, random)).sort((a, b) => b - a);
}

/** Each rule, and the values that it takes when it is varied. */
const VARIED: { readonly [Name in keyof TenPenniesRules]?: readonly unknown[] } = {
  buys: [0, 3, 5, 7, 12, 15, 21, null],
  buyOwnDiscard: [true],
  duplicates: [true],
  limitLayoffs: [false],
  acesAndTwosWildFrom: [1, 2, 3, 4, 6, null],
  restocks: [0, 1, 2],
  decks: [2, 3, 3, 3, 4, 4, 5, 6],
  cardsDealt: [7, 8, 9, 10, 12, 13, 14, 15],
  turnDraws: [1, 2],
  buyDraws: [0, 1, 1, 3],
  ownBuyDraws: [0, 1, 2, 3],
  twosWildFrom: [1, 2, 3],
  freeDiscard: [true],
  buyAfterContract: [false],
  swapWilds: [true],
  points: [
    { 2: 5, A: 15, JK: 25 },
    { 3: 3, 4: 4, 6: 6, 7: 7, 8: 8, 9: 9, 2: 20, A: 15, JK: 25 },
    { 3: 3, 4: 4, 6: 6, 7: 7, 8: 8, 9: 9, J: 11, Q: 12, K: 13, 2: 2, A: 1, JK: 20 },
    { 2: 50, JK: 100 },
    { 3: 10, 4: 10, 5: 10, 6: 10, 7: 10, 8: 10, 9: 10, 2: 10, A: 10, JK: 10 },
  ],
};

function variedRules(players: number, random: Random): Given {
  const share = pick([15, 30, 30, 45], random);
  const varies = (times = 1): boolean => random.below(100) < times * share;
  const given: Record<string, unknown> = {};
  for (const [name, values] of Object.entries(VARIED)) {
    if (varies(name === 'decks' || name === 'duplicates' ? 1.5 : 1)) given[name] = pick(values, random);
  }
  if (varies(2)) given.contracts = Array.from({ length: 3 + random.below(5) }, () => randomContract(random));
  if (varies()) {
    const { wildLimits } = resolveRules(players, given);
    given.wildLimits = wildLimits.map((usual) => Math.max(0, usual + pick([-1, 0, 1, 1, 2, 5], random)));
  }
  return given;
}

/** Most are the standard rules, some are presets, and a third are varied at random. */
export function trainingRules(players: number, random: Random): TenPenniesRules {
  const kind = random.below(100);
  for (;;) {
    try {
      const given = kind < 55 ? {} : kind < 67 ? pick(presets, random).rules : variedRules(players, random);
      const rules = resolveRules(players, given);
      if (!isHeldOut(rules)) return rules;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
}
