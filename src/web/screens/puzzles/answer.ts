// What is said of a try at a puzzle: whether it is right, and which two moves to compare.
import { judge, type Puzzle, viewAfter } from '../../../bots/puzzles/puzzle.ts';
import type { GameView } from '../../../games/index.ts';
import type { GamePuzzles } from './game-puzzles.ts';

/** One that comes from a review has no theme or grade, and knows only the better move and the one that was made. */
export type AnyPuzzle = Omit<Puzzle, 'theme' | 'grade'> & Partial<Puzzle>;

/** `unknown` is for a move that nothing has judged yet. */
export function outcomeOf(puzzle: AnyPuzzle, moves: readonly string[]): ReturnType<typeof judge> | 'unknown' {
  const verdict = judge(puzzle, moves);
  return verdict === 'wrong' && !puzzle.theme && moves[0] !== puzzle.tempting ? 'unknown' : verdict;
}

export interface Answer {
  readonly solution: readonly string[];
  /** How many of the solution's moves come before the one that is compared with `other`. */
  readonly parting: number;
  readonly other: string;
}

/** The answer to set beside wrong moves, or beside none. A way out follows the player's own for as long as it can. */
export function answerTo(puzzle: AnyPuzzle, moves: readonly string[], { wayOut }: GamePuzzles<GameView>): Answer {
  let answer = { solution: puzzle.solution, parting: 0, other: moves.at(0) ?? puzzle.tempting };
  if (puzzle.theme !== 'go-out') return answer;
  for (let parting = 1; parting < moves.length; parting++) {
    const made = moves.slice(0, parting);
    const rest = wayOut?.(viewAfter(puzzle.view, made));
    if (!rest) break;
    answer = { solution: [...made, ...rest], parting, other: moves[parting] };
  }
  return answer;
}
