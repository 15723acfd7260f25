import type { BaseEvent, CommonEvent, Report } from '../../core/events.ts';
import type { TenPenniesBoardView } from './board-view.ts';
import type { TenPenniesRules } from './rules.ts';
import { type Terms, wildRanks } from './terms.ts';

/** What `round-began` says of its round. */
export interface RoundTerms extends Pick<TenPenniesBoardView, 'contract' | 'wildLimit' | 'wildRanks'> {
  /** How many rounds the game has. */
  readonly totalRounds: number;
}

export const roundTermsOf = (rules: TenPenniesRules, terms: Terms): RoundTerms => ({
  contract: terms.contract,
  wildLimit: terms.wildLimit,
  wildRanks: wildRanks(terms),
  totalRounds: rules.contracts.length,
});

/** Sets are given by their place in the view's `sets`, from 0. */
export type TenPenniesEvent =
  | CommonEvent<TenPenniesBoardView, RoundTerms>
  /** A card for each seat, or null for one that is no longer cutting. `dealer` is null after a tie. */
  | { readonly type: 'cut'; readonly cards: readonly (string | null)[]; readonly dealer: number | null }
  | { readonly type: 'turned-up'; readonly card: string }
  | { readonly type: 'declined' | 'bought' | 'took' | 'discarded'; readonly seat: number; readonly card: string }
  /** From the stock. */
  | { readonly type: 'drew'; readonly seat: number; readonly count: number; readonly secret?: BaseEvent['secret'] }
  | { readonly type: 'restocked'; readonly count: number }
  | {
      readonly type: 'melded';
      readonly seat: number;
      readonly sets: readonly (readonly string[])[];
      readonly firstSet: number;
    }
  | { readonly type: 'laid-off'; readonly seat: number; readonly card: string; readonly set: number }
  /** `card` went into the set, and `wild` into the hand. */
  | {
      readonly type: 'swapped';
      readonly seat: number;
      readonly card: string;
      readonly set: number;
      readonly wild: string;
    };

export type TenPenniesReport = Report<TenPenniesEvent>;
