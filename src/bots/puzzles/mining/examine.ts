// Decides whether one position is a puzzle. It is given the view that would be shipped, so it cannot peek.
import { seededRandom } from '../../../core/random.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { botsOf } from '../../games.ts';
import { puzzleSettingsOf } from '../games.ts';
import type { Grade, Puzzle } from '../puzzle.ts';
import { clearlyWorse, estimate, runTrial } from './compare.ts';
import { Grader } from './grade.ts';
import { idOf } from './store.ts';

export interface Find {
  readonly puzzle: Puzzle;
  readonly kind: string;
  readonly outline: string;
}

export type IsWanted = (kind: string, grade: Grade) => boolean;

type Answer = Pick<Puzzle, 'grade' | 'solution' | 'answers' | 'tempting'> & { readonly kind: string };

function findOf(view: GameView, { kind, ...answer }: Answer): Find {
  const game = findGame(view.game);
  const { kinds, outline } = puzzleSettingsOf(game);
  const puzzle = { id: idOf(view), theme: kinds[kind].theme, ...answer, view };
  return { puzzle, kind, outline: outline(parseView(game, view)) };
}

export function findExact(view: GameView, isWanted: IsWanted): Find | null {
  const game = findGame(view.game);
  const { exactAnswer, kinds } = puzzleSettingsOf(game);
  const exact = exactAnswer?.(parseView(game, view));
  if (!exact) return null;
  const { kind, solution, tempting } = exact;
  const grader = new Grader(view, kinds[kind].theme);
  const grade = grader.gradeOf([]);
  if (!isWanted(kind, grade) || !grader.finds(grade, [])) return null;
  return findOf(view, { kind, grade, solution: solution.map(game.makeMove), answers: [], tempting: game.makeMove(tempting) });
}

/**
 * A glance names the best move. Two trials, each on new deals, then set every other legal move against it. A move is
 * wrong only if both show that it is clearly worse.
 */
export function findBySearch(view: GameView, isWanted: IsWanted): Find | null {
  const game = findGame(view.game);
  const { kindOf, mostAnswers, first, second, wholeRounds } = puzzleSettingsOf(game);
  const sight = parseView(game, view);
  const grader = new Grader(view);
  const chosen = [...grader.attemptsOf('casual'), ...grader.attemptsOf('strong')].flat();
  const isChosen = (move: unknown): boolean => chosen.includes(game.makeMove(move));

  const random = seededRandom('first', idOf(view));
  const playOuts = botsOf(game).expert.problemAt(sight, random, 'explain');
  const glance = estimate(game, playOuts, game.legalMoves(sight), first.batch, random).sort((a, b) => b.gain - a.gain);
  const ranked = glance.map(({ move }) => move);
  const [best] = ranked;

  /** The answer if just these moves were wrong, unless it would make a trivial puzzle or one that is not wanted. */
  function answerWith(wrong: readonly unknown[]): Answer | null {
    const answers = ranked.filter((move) => !wrong.includes(move)).map(game.makeMove);
    if (answers.length > Math.min(mostAnswers, wrong.length)) return null;
    const tempting = [...wrong.filter(isChosen), ...wrong].find((move) => kindOf(sight, best, move) !== null);
    if (tempting === undefined) return null;
    const kind = kindOf(sight, best, tempting) as string;
    const grade = grader.gradeOf(answers);
    if (!isWanted(kind, grade)) return null;
    return { kind, grade, solution: [answers[0]], answers, tempting: game.makeMove(tempting) };
  }
  const isEnough = (wrong: readonly unknown[]): boolean => answerWith(wrong) !== null;
  /** An answer that no bot finds is in doubt. */
  const isFound = (answer: Answer | null): answer is Answer => answer !== null && grader.finds(answer.grade, answer.answers);

  if (!isEnough(glance.filter(({ gain }) => glance[0].gain - gain > first.margin).map(({ move }) => move))) return null;
  const worse = clearlyWorse(runTrial(game, playOuts, ranked, first, random, isEnough) ?? []);
  if (!isFound(answerWith(worse))) return null;

  const inBoth = (moves: readonly unknown[]): unknown[] => worse.filter((move) => moves.includes(move));
  const again = seededRandom('second', idOf(view));
  const rivals = runTrial(game, wholeRounds(sight, best, again), ranked, second, again, (moves) => isEnough(inBoth(moves)));
  if (!rivals) return null;
  const wrong = inBoth(clearlyWorse(rivals));
  // An accepted move must be about as good as the best. One that is neither that nor wrong spoils the puzzle.
  const isClear = rivals.every(({ move, loss, error }) => wrong.includes(move) || Math.abs(loss) < second.margin + 2 * error);
  const answer = answerWith(wrong);
  return isClear && isFound(answer) ? findOf(view, answer) : null;
}
