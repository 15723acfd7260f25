// The lines that tell an `exec:` bot how a round or a game ended. They are made from the board, which is all public.
import { shareOfWin, WIN } from '../../bots/arena/results.ts';
import type { Board } from '../../core/board.ts';
import type { AnyGame } from '../../games/index.ts';
import { resultOf } from '../../games/result.ts';

/** Who is told. */
export interface Listener {
  readonly gameNumber: number;
  readonly seat: number;
}

/** Call it as a round ends, before the next is dealt. */
export function roundResult(game: AnyGame, board: Board, listener: Listener): string {
  const { lastRound, scores } = game.makeBoard(board);
  return JSON.stringify({ result: { of: 'round', ...listener, game: game.id, ...lastRound, scores } });
}

export function gameResult(game: AnyGame, board: Board, listener: Listener): string {
  const win = shareOfWin(board.winners, listener.seat) / WIN;
  return JSON.stringify({ result: { of: 'game', ...listener, ...resultOf(game, board), win } });
}
