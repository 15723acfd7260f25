import type { MadeMove } from '../../table/table-ui.ts';

export interface PastMove extends Pick<MadeMove, 'seat' | 'kind'> {
  /** The cards that were played or on offer. For a pass, those that anyone could have played. */
  readonly cards: readonly string[];
}

/** What puzzles need from a game. */
export interface GamePuzzles<View> {
  /** The round so far, for someone who did not watch it. */
  pastMoves(view: View): PastMove[];
  /** Moves that empty the hand in this turn, if there are any. Only a game with `go-out` puzzles needs it. */
  wayOut?(view: View): string[] | null;
}
