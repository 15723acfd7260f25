// Decides whether one position is a puzzle. It is given the view that would be shipped, so it cannot peek.
import { seededRandom } from '../../../core/random.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameView } from '../../../games/index.ts';
import { contrast, countTheSame } from '../../contrast.ts';
import { NO_SIMPLE_REASON } from '../../wording.ts';
import { puzzleSettingsOf } from '../games.ts';
import type { Grade, Puzzle } from '../puzzle.ts';
import { clearlyWorse, estimate, type Rival, runTrial } from './compare.ts';
import { Grader } from './grade.ts';
import type { Trial } from './settings.ts';
import { idOf } from './store.ts';

export interface Find {
  readonly puzzle: Puzzle;
  readonly kind: string;
  readonly outline: string;
}

export type IsWanted = (kind: string, grade: Grade) => boolean;

/** In standard errors: how far luck may put an equally good move from the best one. */
const LUCK_ALLOWED = 1.5;

type Answer = Pick<Puzzle, 'grade' | 'solution' | 'answers' | 'tempting'> & { readonly kind: string };

/** Whether a fact of the position can be given as the reason. */
function hasReason(view: GameView, better: string, other: string): boolean {
  const reason = contrast({ view, better, other });
  return !countTheSame(reason) && reason.code !== NO_SIMPLE_REASON.code;
}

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
  const { kind } = exact;
  const [tempting, ...solution] = [exact.tempting, ...exact.solution].map(game.makeMove);
  const grader = new Grader(view, kinds[kind].theme);
  const grade = grader.gradeOf([]);
  if (!isWanted(kind, grade) || !grader.finds(grade, []) || !hasReason(view, solution[0], tempting)) return null;
  return findOf(view, { kind, grade, solution, answers: [], tempting });
}

/**
 * A glance names the best move. Each trial then sets every other legal move against it, on new deals. A move is wrong only
 * if all the trials show that it is clearly worse.
 */
export function findBySearch(view: GameView, isWanted: IsWanted): Find | null {
  const game = findGame(view.game);
  const { kindOf, mostAnswers, shortTrials, longTrial } = puzzleSettingsOf(game);
  const sight = parseView(game, view);
  const id = idOf(view);
  const grader = new Grader(view);
  const chosen = [...grader.attemptsOf('casual'), ...grader.attemptsOf('strong')].flat();
  const isChosen = (move: unknown): boolean => chosen.includes(game.makeMove(move));

  const [{ playOuts, batch, margin }] = shortTrials;
  const random = seededRandom('glance', id);
  const glance = estimate(game, playOuts(sight, random), game.legalMoves(sight), batch, random);
  const ranked = glance.sort((a, b) => b.gain - a.gain).map(({ move }) => move);
  const [best] = ranked;

  /** The answer if just these moves were wrong, unless it would make a trivial puzzle or one that is not wanted. */
  function answerWith(wrong: readonly unknown[]): Answer | null {
    const answers = ranked.filter((move) => !wrong.includes(move)).map(game.makeMove);
    if (answers.length > Math.min(mostAnswers, wrong.length)) return null;
    const grade = grader.gradeOf(answers);
    const tempting = [...wrong.filter(isChosen), ...wrong].find((move) => kindOf(sight, best, move, grade) !== null);
    if (tempting === undefined) return null;
    const kind = kindOf(sight, best, tempting, grade) as string;
    if (!isWanted(kind, grade) || !hasReason(view, answers[0], game.makeMove(tempting))) return null;
    return { kind, grade, solution: [answers[0]], answers, tempting: game.makeMove(tempting) };
  }
  /** An answer that no bot finds is in doubt. */
  const isFound = (answer: Answer | null): answer is Answer =>
    answer !== null && grader.finds(answer.grade, answer.answers);

  if (!answerWith(glance.filter(({ gain }) => glance[0].gain - gain > margin).map(({ move }) => move))) return null;

  let wrong = ranked.slice(1);
  function run(trial: Trial, seed: string | number): Rival[] | null {
    const stillWrong = (worse: readonly unknown[]): unknown[] => worse.filter((move) => wrong.includes(move));
    const isEnough = (worse: readonly unknown[]): boolean => answerWith(stillWrong(worse)) !== null;
    const rivals = runTrial(game, sight, ranked, trial, seededRandom('trial', seed, id), isEnough);
    wrong = stillWrong(clearlyWorse(rivals ?? []));
    return rivals;
  }
  if (!shortTrials.every(run) || !isFound(answerWith(wrong))) return null;
  // An accepted move must be about as good as the best. One that is neither that nor wrong spoils the puzzle.
  const isSettled = ({ move, loss, error }: Rival): boolean =>
    wrong.includes(move) || Math.abs(loss) < longTrial.margin + LUCK_ALLOWED * error;
  const answer = run(longTrial, 'long')?.every(isSettled) ? answerWith(wrong) : null;
  if (!isFound(answer)) return null;
  // Only luck can have told apart two moves that differ in nothing that a player could point to.
  const isLikeAnswer = (move: unknown): boolean =>
    answer.answers.some((better) => countTheSame(contrast({ view, better, other: game.makeMove(move) })));
  return wrong.some(isLikeAnswer) ? null : findOf(view, answer);
}
