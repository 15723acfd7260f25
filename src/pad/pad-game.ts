// What the pad keeps of a game: who plays, by which rules, and what was entered. All else is worked out from that.
import type { GameId, GameRules } from '../games/index.ts';

export const PAD_LIMITS = { games: 10_000, entries: 20_000, cards: 324, points: 324_000, copies: 100 } as const;

export const PAD_ID = /^[\w-]{1,40}$/;

/** A `SeatEntry`, the end of a round, or `STOP`. Each game's `Scoring` defines its kinds of the first two. */
export interface PadEntry {
  readonly kind: string;
}

/** Something that one player did during a round. */
export interface SeatEntry extends PadEntry {
  readonly seat: number;
}

/** Ends the game early, as it stands. */
export const STOP = { kind: 'stop' } as const;

export interface PadSetUp {
  readonly game: GameId;
  readonly names: readonly string[];
  readonly rules: GameRules;
  readonly firstDealer: number;
}

/** The end of a round while it is being entered, kept so that a closed tab does not lose it. */
export interface Draft<End = PadEntry, Typed = unknown> {
  readonly round: number;
  readonly entry: End;
  /** The text in the dialog's boxes, which need not be valid. */
  readonly typed?: Typed;
}

/** The family that a pad was started from. It goes into exported files, so nothing here opens the family. */
export interface PadFamily {
  readonly tag: string;
  readonly name: string;
  /** The same in every copy of the pad. The family takes one game for each key. */
  readonly key: string;
  /** Each seat's member; null for a guest. */
  readonly members: readonly (string | null)[];
  /** For each copy that has had a part in this version, when it last changed it. */
  readonly edits: Readonly<Record<string, number>>;
  /** Null while the game goes on. */
  readonly endedAt: number | null;
}

export interface PadGame extends PadSetUp {
  readonly id: string;
  /** ISO 8601, in UTC. */
  readonly started: string;
  readonly entries: readonly PadEntry[];
  /** At most one a round. Undo can leave some for rounds after the one in play. */
  readonly drafts: readonly Draft[];
  readonly family?: PadFamily;
}

/** For the pad's own data, whose fields are always made in one order. */
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
