import type { RankName } from '../../core/card.ts';

export interface TenPenniesRules {
  readonly buys: number | null;
  readonly buyOwnDiscard: boolean;
  readonly duplicates: boolean;
  readonly wildLimits: readonly number[];
  readonly limitLayoffs: boolean;
  readonly contracts: readonly (readonly number[])[];
  readonly acesAndTwosWildFrom: number | null;
  readonly points: Readonly<Record<RankName, number>>;
  readonly restocks: number;
  readonly decks: number;
  readonly cardsDealt: number;
  readonly turnDraws: number;
  readonly buyDraws: number;
  readonly ownBuyDraws: number | null;
  readonly twosWildFrom: number | null;
  readonly freeDiscard: boolean;
  readonly buyAfterContract: boolean;
  readonly swapWilds: boolean;
}

/** How many cards from the stock come with a buy. */
export const drawsWithBuy = ({ buyDraws, ownBuyDraws }: TenPenniesRules, onOwnTurn: boolean): number =>
  onOwnTurn ? (ownBuyDraws ?? buyDraws) : buyDraws;

/** The most cards that a hand can hold as a round ends, after so many buys in it. */
export function largestHand(rules: TenPenniesRules, buys: number): number {
  if (rules.turnDraws > 1) return Number.POSITIVE_INFINITY;
  // A buy on one's own turn is followed by a discard. A round that ends at a draw leaves a card of it undrawn.
  return rules.cardsDealt + buys * Math.max(1 + drawsWithBuy(rules, false), drawsWithBuy(rules, true));
}
