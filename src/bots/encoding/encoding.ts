// A game as a learning program sees it. docs/programmers/learning.md gives the layout.
import type { GameTypes, Sight } from '../../core/game.ts';

/** Raise it with any change to what a number or an action means, since trained models depend on both. */
export const ENCODING_VERSION = 1;

/**
 * An action is a whole number, and a move is one or more of them: its steps. The `steps` given here are those taken so
 * far toward one move, and are trusted to be allowed.
 */
export interface Encoding<T extends GameTypes = GameTypes> {
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];
  observe(sight: Sight<T>, steps: readonly number[]): Int16Array;
  /** The actions that the seat in `toMove` may take next. Each leads on to a legal move. */
  nextActions(sight: Sight<T>, steps: readonly number[]): number[];
  /** The steps of a legal move. */
  stepsOf(sight: Sight<T>, move: T['move']): number[];
  /** The move that the steps make, or null while it needs more. */
  moveOf(sight: Sight<T>, steps: readonly number[]): T['move'] | null;
}

/** 1 for each action that may come next. A seat that is not to move has none. */
export function maskOf(encoding: Encoding, sight: Sight, steps: readonly number[]): Uint8Array {
  const mask = new Uint8Array(encoding.actionNames.length);
  if (sight.seat === sight.board.toMove) for (const action of encoding.nextActions(sight, steps)) mask[action] = 1;
  return mask;
}

/** One decision as numbers, in plain JSON. */
export interface Encoded {
  /** The version of the encoding. */
  version: number;
  /** Whole numbers, always as many in one game. */
  observation: number[];
  /** By action: 1 if it may be taken, otherwise 0. */
  mask: number[];
}

export const encode = (encoding: Encoding, sight: Sight, steps: readonly number[]): Encoded => ({
  version: ENCODING_VERSION,
  observation: Array.from(encoding.observe(sight, steps)),
  mask: Array.from(maskOf(encoding, sight, steps)),
});
