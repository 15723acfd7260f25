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
