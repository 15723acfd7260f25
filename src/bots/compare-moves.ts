// Judges a move that a review did not see, by the search and the margin that the review uses.
import { seededRandom } from '../core/random.ts';
import { parseView } from '../core/view.ts';
import { findGame, type GameView } from '../games/index.ts';
import { botsOf } from './games.ts';
import { MOST_BUDGET, noiseOf } from './review.ts';
import { search } from './search.ts';

export interface MoveComparison {
  /** Of the seat to move. */
  readonly view: GameView;
  /** Both legal, and in notation. */
  readonly move: string;
  readonly better: string;
}

/** Whether `better` gains more over `move` than the noise. The same question always gets the same answer. */
export function isClearlyWorse({ view, move, better }: MoveComparison): boolean {
  const game = findGame(view.game);
  const { problemAt, movesAUnit, allowance } = botsOf(game).expert;
  const random = seededRandom('compare');
  const candidates = [move, better].map(game.parseMove);
  const problem = { ...problemAt(parseView(game, view), random, 'explain'), candidates };
  const [, { gain, error }] = search(game, problem, movesAUnit * MOST_BUDGET, random, false).estimates;
  return gain > noiseOf(error, allowance);
}
