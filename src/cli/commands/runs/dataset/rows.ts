// Turns a game into a dataset's rows, one for each action, in whichever thread plays it.
import { shareOfWin, WIN } from '../../../../bots/arena/results.ts';
import { type Encoding, maskOf } from '../../../../bots/encoding/encoding.ts';
import type { Board } from '../../../../core/board.ts';
import type { Sight } from '../../../../core/game.ts';
import { deflatePiece, type Piece } from './deflated.ts';
import { TYPES } from './npy.ts';

/** The arrays that have a row for each action, and their types. */
export const COLUMNS = {
  observation: 'i2',
  mask: 'b1',
  action: 'i2',
  seat: 'i1',
  game: 'i4',
  round: 'i4',
  roundScored: 'i4',
  roundPaid: 'i4',
  roundOut: 'b1',
  gameScore: 'i4',
  gameWin: 'f4',
} as const;

export type Column = keyof typeof COLUMNS;

/** The rows of one game. Its pieces depend on nothing else, so the file does not depend on how games were shared out. */
export interface GameRows {
  readonly count: number;
  readonly pieces: readonly (readonly [Column, Piece])[];
}

/** Observations and masks are compressed this many at a time, so that a long game takes little memory. */
const ROWS_IN_PIECE = 512;

interface RoundOutcome {
  readonly scored: readonly number[];
  readonly paid: readonly number[];
  readonly out: number | null;
}

export class RowRecorder {
  private readonly encoding: Encoding;
  private readonly decisions: { action: number; seat: number; round: number }[] = [];
  private readonly rounds: RoundOutcome[] = [];
  private readonly pieces: [Column, Piece][] = [];
  private readonly waiting = { observation: [] as Uint8Array[], mask: [] as Uint8Array[] };

  constructor(encoding: Encoding) {
    this.encoding = encoding;
  }

  /** Call it before the move is played. */
  addMove(sight: Sight, move: unknown): void {
    const { encoding, waiting } = this;
    const actions = encoding.stepsOf(sight, move);
    for (const [place, action] of actions.entries()) {
      const steps = actions.slice(0, place);
      waiting.observation.push(new Uint8Array(encoding.observe(sight, steps).buffer));
      waiting.mask.push(maskOf(encoding, sight, steps));
      this.decisions.push({ action, seat: sight.seat, round: sight.board.round });
      if (waiting.mask.length === ROWS_IN_PIECE) this.compressWaiting();
    }
  }

  addRound({ scored, paid, out }: RoundOutcome): void {
    this.rounds.push({ scored, paid, out });
  }

  finish(game: number, { scores, winners, paid }: Board): GameRows {
    const { decisions } = this;
    this.compressWaiting();
    // A game can end in the middle of a round, in which nobody then scores.
    const unfinished = { scored: scores.map(() => 0), paid, out: null };
    const outcomeOf = (round: number): RoundOutcome => this.rounds[round - 1] ?? unfinished;
    const add = (column: Column, read: (decision: (typeof decisions)[number]) => number): void =>
      void this.pieces.push([column, deflatePiece(new TYPES[COLUMNS[column]](decisions.map(read)))]);
    add('action', ({ action }) => action);
    add('seat', ({ seat }) => seat);
    add('game', () => game);
    add('round', ({ round }) => round);
    add('roundScored', ({ seat, round }) => outcomeOf(round).scored[seat]);
    add('roundPaid', ({ seat, round }) => outcomeOf(round).paid[seat]);
    add('roundOut', ({ seat, round }) => Number(outcomeOf(round).out === seat));
    add('gameScore', ({ seat }) => scores[seat]);
    add('gameWin', ({ seat }) => shareOfWin(winners, seat) / WIN);
    return { count: decisions.length, pieces: this.pieces };
  }

  private compressWaiting(): void {
    for (const column of ['observation', 'mask'] as const) {
      this.pieces.push([column, deflatePiece(Buffer.concat(this.waiting[column].splice(0)))]);
    }
  }
}
