// Asks each level of bot for its answer to a puzzle.
import { seededRandom } from '../../../core/random.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { findBot } from '../../index.ts';
import { GRADES, type Grade, judge, type Theme, viewAfter } from '../puzzle.ts';

/** A bot finds an answer if it does so with every one of these seeds, so a lucky guess does not count. */
const SEEDS = { casual: 8, strong: 1, expert: 3 };

export class Grader {
  private readonly position: { readonly view: GameView; readonly theme?: Theme };
  private readonly attempts: Partial<Record<Grade, string[][]>> = {};

  /** Without a theme, an attempt is one move. */
  constructor(view: GameView, theme?: Theme) {
    this.position = { view, theme };
  }

  /** The moves that a bot makes with each of its seeds. It is asked only once. */
  attemptsOf(level: Grade): string[][] {
    this.attempts[level] ??= Array.from({ length: SEEDS[level] }, (_, seed) => this.attempt(level, seed));
    return this.attempts[level];
  }

  finds(level: Grade, answers: readonly string[]): boolean {
    const { view, theme } = this.position;
    return this.attemptsOf(level).every((moves) =>
      theme === 'go-out' ? judge({ view, theme, answers }, moves) === 'right' : answers.includes(moves[0]),
    );
  }

  /** The weakest bot that finds the answer, taking it on trust that `expert` does, since that is slow to ask. */
  gradeOf(answers: readonly string[]): Grade {
    return GRADES.find((level) => level === 'expert' || this.finds(level, answers)) as Grade;
  }

  private attempt(level: Grade, seed: number): string[] {
    const { view, theme } = this.position;
    const game = findGame(view.game);
    const bot = findBot(game, level);
    const random = seededRandom('grade', seed);
    const moveIn = (now: GameView): string => game.makeMove(bot(parseView(game, now), random));
    const moves = [moveIn(view)];
    while (theme === 'go-out' && judge({ view, theme, answers: [] }, moves) === 'unfinished') {
      moves.push(moveIn(viewAfter(view, moves)));
    }
    return moves;
  }
}
