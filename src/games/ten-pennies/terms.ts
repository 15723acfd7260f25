import { ACE, type Card, JOKER, type RankName, rankOf, TWO } from '../../core/card.ts';
import type { TenPenniesRules } from './rules.ts';

export const SMALLEST_SET = 3;
export const FEWEST_NATURALS = 2;

/** The rules as they apply to one round: its contract, its wilds and what a set may hold. */
export interface Terms {
  readonly round: number;
  readonly contract: readonly number[];
  /** The contract, largest set first. */
  readonly sizes: readonly number[];
  readonly wildLimit: number;
  readonly acesWild: boolean;
  /** They always are when aces are. */
  readonly twosWild: boolean;
  readonly duplicates: boolean;
  readonly limitLayoffs: boolean;
}

export const largestFirst = (a: number, b: number): number => b - a;

const hasCome = (first: number | null, round: number): boolean => first !== null && round >= first;

/** `round` counts from 1. */
export const termsOf = (rules: TenPenniesRules, round: number): Terms => ({
  round,
  contract: rules.contracts[round - 1],
  sizes: rules.contracts[round - 1].slice().sort(largestFirst),
  wildLimit: rules.wildLimits[round - 1],
  acesWild: hasCome(rules.acesAndTwosWildFrom, round),
  twosWild: hasCome(rules.acesAndTwosWildFrom, round) || hasCome(rules.twosWildFrom, round),
  duplicates: rules.duplicates,
  limitLayoffs: rules.limitLayoffs,
});

export const isWild = (card: Card, terms: Terms): boolean =>
  card === JOKER || (terms.twosWild && (rankOf(card) === TWO || (terms.acesWild && rankOf(card) === ACE)));

export function wildRanks({ acesWild, twosWild }: Terms): RankName[] {
  if (acesWild) return ['JK', 'A', '2'];
  return twosWild ? ['JK', '2'] : ['JK'];
}

/** The fewest naturals that a melded set of `size` can have. */
export const naturalsNeeded = (size: number, terms: Terms): number => Math.max(FEWEST_NATURALS, size - terms.wildLimit);

/** How many wilds may be laid off on a set that has `wilds` already. */
export const spaceForWilds = (wilds: number, terms: Terms): number =>
  terms.limitLayoffs ? Math.max(0, terms.wildLimit - wilds) : Number.POSITIVE_INFINITY;

/** The cards that the contract takes. */
export const contractSize = ({ sizes }: Terms): number => sizes.reduce((total, size) => total + size);

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const nameNumber = (count: number): string => NUMBER_WORDS[count] ?? String(count);

/** "two sets of four", "one set of three and one set of five". */
export function nameContract(contract: readonly number[]): string {
  return [...new Set(contract)]
    .map((size) => {
      const sets = contract.filter((other) => other === size).length;
      return `${nameNumber(sets)} ${sets === 1 ? 'set' : 'sets'} of ${nameNumber(size)}`;
    })
    .join(' and ');
}
