// Decides whether one position is a puzzle. It is given the view that would be shipped, so it cannot peek.
import { seededRandom } from '../../../core/random.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { botsOf } from '../../games.ts';
import { puzzleSettingsOf } from '../games.ts';
import type { Grade, Puzzle } from '../puzzle.ts';
import { clearlyWorse, estimate } from './compare.ts';
import { gradeOf, movesOf } from './grade.ts';
import { idOf } from './store.ts';

export interface Find {
  readonly puzzle: Puzzle;
  readonly kind: string;
  readonly outline: string;
}

export type IsWanted = (kind: string, grade: Grade) => boolean;

/** The moves that may be accepted: no more than this, and no more than half of those that are legal. */
const MOST_ANSWERS = 3;

function finish(
  view: GameView,
  kind: string,
  moves: Pick<Puzzle, 'solution' | 'answers' | 'tempting'>,
  isWanted: IsWanted,
): Find | null {
  const game = findGame(view.game);
  const settings = puzzleSettingsOf(game);
  const { theme } = settings.kinds[kind];
  const grade = gradeOf({ view, theme, answers: moves.answers });
  if (!grade || !isWanted(kind, grade)) return null;
  const puzzle = { id: idOf(view), theme, grade, view, ...moves };
  return { puzzle, kind, outline: settings.outline(parseView(game, view)) };
}

export function findExact(view: GameView, isWanted: IsWanted): Find | null {
  const game = findGame(view.game);
  const exact = puzzleSettingsOf(game).exactAnswer?.(parseView(game, view), seededRandom('exact'));
  if (!exact) return null;
  const moves = { solution: exact.solution.map(game.makeMove), answers: [], tempting: game.makeMove(exact.tempting) };
  return finish(view, exact.kind, moves, isWanted);
}

/** A glance names the best move. Two searches, each on new deals, must then show that most others are clearly worse. */
export function findBySearch(view: GameView, isWanted: IsWanted): Find | null {
  const game = findGame(view.game);
  const { kindOf, first, second, wholeRounds } = puzzleSettingsOf(game);
  const sight = parseView(game, view);
  const legal = game.legalMoves(sight);
  const [casual, strong] = [movesOf('casual', view), movesOf('strong', view)];
  const id = idOf(view);

  const random = seededRandom('first', id);
  const playOuts = botsOf(game).expert.problemAt(sight, random, 'explain');
  const glance = estimate(game, playOuts, legal, first.batch, random).sort((a, b) => b.gain - a.gain);
  const ranked = glance.map(({ move }) => move);
  const [best] = ranked;

  /** The puzzle that there would be if just these moves were wrong, unless it would be trivial or is not wanted. */
  function puzzleWith(wrong: readonly unknown[]) {
    const answers = ranked.filter((move) => !wrong.includes(move)).map(game.makeMove);
    if (answers.length > Math.min(MOST_ANSWERS, legal.length / 2)) return null;
    const isChosen = (move: unknown): boolean => [...casual, ...strong].includes(game.makeMove(move));
    const tempting = [...wrong.filter(isChosen), ...wrong].find((move) => kindOf(sight, best, move) !== null);
    if (tempting === undefined) return null;
    const kind = kindOf(sight, best, tempting) as string;
    const areRight = (moves: string[]): boolean => moves.every((move) => answers.includes(move));
    if (!isWanted(kind, areRight(casual) ? 'casual' : areRight(strong) ? 'strong' : 'expert')) return null;
    return { kind, moves: { solution: [answers[0]], answers, tempting: game.makeMove(tempting) } };
  }
  const isEnough = (wrong: readonly unknown[]): boolean => puzzleWith(wrong) !== null;

  if (!isEnough(glance.filter(({ gain }) => glance[0].gain - gain > first.margin).map(({ move }) => move))) return null;
  const worse = clearlyWorse(game, playOuts, ranked, first, random, isEnough);
  if (!worse) return null;

  const inBoth = (moves: readonly unknown[]): unknown[] => worse.filter((move) => moves.includes(move));
  const again = seededRandom('second', id);
  const confirmed = clearlyWorse(game, wholeRounds(sight, again), ranked, second, again, (moves) =>
    isEnough(inBoth(moves)),
  );
  const found = confirmed && puzzleWith(inBoth(confirmed));
  return found && finish(view, found.kind, found.moves, isWanted);
}
