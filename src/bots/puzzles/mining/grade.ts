import { seededRandom } from '../../../core/random.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { findBot } from '../../index.ts';
import { GRADES, type Grade, judge, type Puzzle, viewAfter } from '../puzzle.ts';

/** A bot finds an answer if it does so with every one of these seeds, so a lucky guess does not count. */
const SEEDS = { casual: 8, strong: 1, expert: 3 };

/** The move that a bot makes here with each of its seeds, in notation. */
export function movesOf(level: Grade, view: GameView): string[] {
  return Array.from({ length: SEEDS[level] }, (_, seed) => moveOf(level, view, seed));
}

function moveOf(level: Grade, view: GameView, seed: number): string {
  const game = findGame(view.game);
  return game.makeMove(findBot(game, level)(parseView(game, view), seededRandom('grade', seed)));
}

export function finds(level: Grade, puzzle: Pick<Puzzle, 'view' | 'theme' | 'answers'>): boolean {
  for (let seed = 0; seed < SEEDS[level]; seed++) {
    const moves: string[] = [];
    while (judge(puzzle, moves) === 'unfinished') moves.push(moveOf(level, viewAfter(puzzle.view, moves), seed));
    if (judge(puzzle, moves) === 'wrong') return false;
  }
  return true;
}

/** The weakest bot that finds the answer. If none does, the answer is in doubt. */
export const gradeOf = (puzzle: Pick<Puzzle, 'view' | 'theme' | 'answers'>): Grade | undefined =>
  GRADES.find((level) => finds(level, puzzle));
