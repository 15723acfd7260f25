// Finds a seat's costliest decisions in a record, each judged only on what that seat could see at the time.

import { noSuchSeat } from '../core/entry.ts';
import { type State, sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { type GameRecord, replay } from '../core/record.ts';
import { Refused } from '../core/refusal.ts';
import { makeView } from '../core/view.ts';
import { type AnyGame, findGame, type GameView } from '../games/index.ts';
import { type Contrast, contrast } from './contrast.ts';
import { botsOf } from './games.ts';
import { hint } from './hint.ts';
import { type Estimate, search, type Unit } from './search.ts';

export interface ReviewQuestion {
  readonly record: Pick<GameRecord, 'game' | 'players' | 'rules' | 'log'>;
  readonly seat: number;
  readonly seed?: string;
}

export interface Mistake {
  /** The move's place in the record's log, from 0. The entries before it give the position. */
  readonly index: number;
  readonly round: number;
  /** Both in notation. `better` is the hint for that position. */
  readonly move: string;
  readonly better: string;
  /** How much `better` gains, in the review's unit. It is always more than `noise`. */
  readonly cost: number;
  /** How far `cost` may be out, either way. */
  readonly noise: number;
  /** A fact of the position that tells the two moves apart. */
  readonly reason: Contrast;
}

export interface Review {
  /** `percent`: percentage points of the chance to win the game. `points`: on the score sheet, against the others' mean. */
  readonly unit: Unit;
  /** The seat's moves where it had a choice. */
  readonly decisions: number;
  /** Costliest first. Empty when no difference stands out from the noise. */
  readonly mistakes: readonly Mistake[];
  /**
   * What all the decisions together gave away, in the review's unit. Each better move is chosen on some deals and valued
   * on others, so noise adds nothing to it on average, and it can be a little below zero.
   */
  readonly loss: number;
}

const MOST_MISTAKES = 5;
const STANDARD_ERRORS = 2;
/** The most that the last pass spends on one decision. */
export const MOST_BUDGET = 2000;

/** How far a gain with this standard error may be out. */
export const noiseOf = (error: number, allowance: number): number => STANDARD_ERRORS * error + allowance;

/**
 * Each pass shares its budget among the decisions that the one before kept. The last compares each move with the hint, so
 * that a review always agrees with the hints. It uses new deals, so that a move which was only unlucky in the other
 * passes is not reported.
 */
const PASSES = [
  { budget: 16_000, mostEach: 500, keeps: 20 },
  { budget: 12_000, mostEach: 600, keeps: 8 },
  { budget: 16_000, mostEach: MOST_BUDGET, keeps: MOST_MISTAKES },
];

/** Values every move that the first pass preferred, for `loss`. */
const MEASURE = { budget: 8000, mostEach: 300 };

interface Decision {
  readonly index: number;
  readonly state: State;
  readonly made: unknown;
  readonly better?: Estimate;
}

function decisionsOf(game: AnyGame, { record, seat }: ReviewQuestion): Decision[] {
  const decisions: Decision[] = [];
  replay(game, record, {
    before(entry, state, index) {
      if (!('seat' in entry) || entry.seat !== seat || game.legalMoves(sightOf(state, seat)).length < 2) return;
      decisions.push({ index, state: game.clone(state), made: entry.move });
    },
  });
  if (Number.isInteger(seat) && seat >= 0 && seat < record.players) return decisions;
  throw new Refused(noSuchSeat(seat, record.players));
}

/** `onProgress` is told the share done, from 0 to 1. The same question always gets the same review. Throws `Refused`. */
export function review(question: ReviewQuestion, onProgress?: (done: number) => void): Review {
  const game = findGame(question.record.game);
  const { problemAt, movesAUnit, unit, allowance } = botsOf(game).expert;
  const decisions = decisionsOf(game, question);

  const { seat } = question;
  const hinted = (state: State): unknown =>
    game.parseMove(hint({ view: makeView(game, state, seat) as GameView }).move);

  function problemFor({ index, state, made }: Decision, pass: number) {
    const random = seededRandom(question.seed ?? 'review', index, pass);
    const usual = problemAt(sightOf(state, seat), random, 'explain');
    const rivals = pass === PASSES.length - 1 ? [hinted(state)] : usual.candidates;
    const candidates = [made, ...rivals.filter((move) => game.makeMove(move) !== game.makeMove(made))];
    return { random, problem: { ...usual, candidates } };
  }

  function lossIn(doubted: readonly Required<Decision>[]): number {
    const work = movesAUnit * Math.min(MEASURE.mostEach, MEASURE.budget / doubted.length);
    return doubted.reduce((sum, { index, state, made, better }, place) => {
      onProgress?.((PASSES.length + place / doubted.length) / stages);
      const random = seededRandom(question.seed ?? 'review', index, PASSES.length);
      const problem = { ...problemAt(sightOf(state, seat), random, 'explain'), candidates: [made, better.move] };
      return sum + search(game, problem, work, random, false).estimates[1].gain;
    }, 0);
  }

  const stages = PASSES.length + 1;
  let doubted: Required<Decision>[] = [];
  let shortlist = decisions.filter((decision) => problemFor(decision, 0).problem.candidates.length > 1);
  let judged: Required<Decision>[] = [];
  for (const [pass, { budget, mostEach, keeps }] of PASSES.entries()) {
    const work = movesAUnit * Math.min(mostEach, budget / shortlist.length);
    const { length } = shortlist;
    judged = shortlist.map((decision, place) => {
      onProgress?.((pass + place / length) / stages);
      const { problem, random } = problemFor(decision, pass);
      const { estimates } = search(game, problem, work, random, false);
      return { ...decision, better: estimates.reduce((best, next) => (next.gain > best.gain ? next : best)) };
    });
    judged = judged.filter(({ better }) => better.gain > 0).sort((a, b) => b.better.gain - a.better.gain);
    if (pass === 0) doubted = judged;
    shortlist = judged.slice(0, keeps);
  }
  const loss = lossIn(doubted);
  onProgress?.(1);

  const tenths = (value: number): number => Math.round(value * 10) / 10;
  const mistakes = judged.map(({ index, state, made, better }) => ({
    index,
    round: state.board.round,
    move: game.makeMove(made),
    better: game.makeMove(better.move),
    cost: tenths(better.gain),
    noise: tenths(noiseOf(better.error, allowance)),
    reason: contrast({
      view: makeView(game, state, seat) as GameView,
      better: game.makeMove(better.move),
      other: game.makeMove(made),
    }),
  }));
  return {
    unit,
    decisions: decisions.length,
    mistakes: mistakes.filter(({ cost, noise }) => cost > noise).slice(0, MOST_MISTAKES),
    loss: tenths(loss),
  };
}
