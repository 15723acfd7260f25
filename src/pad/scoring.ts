// What the pad's model needs from a game, and the score sheet that it makes with that.
import type { GenericSchema } from 'valibot';
import type { Ledger } from '../core/board.ts';
import type { GameId } from '../games/index.ts';
import type { PadEntry, SeatEntry } from './pad-game.ts';

export type AnyLedger = Ledger<object>;

export interface RoundOutcome {
  /** Null when nobody went out. */
  readonly out: number | null;
  /** Each seat's points or winnings from the round. */
  readonly scored: readonly number[];
  readonly cardsLeft: readonly number[];
}

export interface SheetRound {
  readonly round: number;
  /** Null when the entries do not say who dealt. */
  readonly dealer: number | null;
  /** Its entries run from `from` up to `to`, which is the place of the entry that ends it, if any does. */
  readonly from: number;
  to: number;
  /** Its seat entries, without those that were set aside. */
  readonly counted: SeatEntry[];
  /** All that each seat put in the pot. */
  paid: readonly number[];
  totals: readonly number[];
  /** Null until the round is finished. */
  outcome: RoundOutcome | null;
}

export interface Sheet<L = AnyLedger> {
  readonly ledger: L;
  /** Whether the rules ended the game, or the players stopped it early. */
  readonly over: boolean;
  /** Who would win if the game ended now, or who won. */
  readonly leaders: readonly number[];
  /** The last is the round in play, or the one in which the game ended. */
  readonly rounds: readonly SheetRound[];
  /** Why an entry does not count, by its place in the list. It counts again once a correction makes room for it. */
  readonly setAside: ReadonlyMap<number, 'not-allowed' | 'game-over'>;
}

export type CsvColumn =
  | 'round'
  | 'player'
  | 'dealer'
  | 'out'
  | 'buys'
  | 'passes'
  | 'cardsLeft'
  | 'points'
  | 'total'
  | 'chips'
  | 'paid'
  | 'won';
export type CsvCell = string | number;

/** A game's entries, and how they change the engine's ledger. */
export interface Scoring<L extends AnyLedger = AnyLedger, End extends PadEntry = PadEntry> {
  readonly seatKinds: readonly string[];
  /** The kind of the entry that ends a round. */
  readonly endKind: End['kind'];
  endSchema(players: number): GenericSchema<unknown, End>;
  /** For a draft's `typed`, if the game has boxes to type in. */
  readonly typedSchema?: GenericSchema;
  /** Whether a round ends with counting the cards that are left. Undo gives those back as a draft. */
  countsCards(rules: L['rules']): boolean;

  openLedger(players: number, rules: L['rules']): L;
  /** What is paid as a round is dealt, if anything is. */
  beginRound?(ledger: L): void;
  /** False, with nothing changed, if the rules do not allow it. */
  enter(ledger: L, entry: SeatEntry): boolean;
  endRound(ledger: L, entry: End): RoundOutcome & Pick<SheetRound, 'paid'>;
  endEarly(ledger: L): void;
  leaders(ledger: L): number[];
  nextDealer(round: SheetRound, players: number): number | null;

  /** The columns that follow the round, the player, who dealt and who went out, in order. */
  csvCells(round: SheetRound, seat: number, sheet: Sheet<L>): Partial<Record<CsvColumn, CsvCell>>;
}

/** The games that have a pad. The page fills it before it shows a pad, and a server imports `games/index.ts`. */
export const scorings = new Map<GameId, Scoring>();

export const scoringOf = (game: GameId): Scoring => scorings.get(game) as Scoring;
