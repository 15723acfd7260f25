// Search over deals that fit what a seat has seen. Each game describes the position as a `SearchProblem`.
import { drawChance } from '../core/entry.ts';
import { type Game, type GameTypes, type Sight, type State, sightOf } from '../core/game.ts';
import { type Random, seededRandom } from '../core/random.ts';

/** `win` picks a move to play. `explain` values moves for a review, in a unit that a player understands. */
export type Aim = 'win' | 'explain';

/** What a game tells the search about one decision. */
export interface SearchProblem<T extends GameTypes = GameTypes> {
  /** The moves worth trying. The first is played unless another is clearly better. */
  readonly candidates: readonly T['move'][];
  /** A whole game that fits what the seat has seen. */
  deal(): State<T>;
  /** The play-out policy, for every seat. */
  play(sight: Sight<T>): T['move'];
  /** What the position is worth to the seat, or null while the play-out should go on. */
  value(state: State<T>): number | null;
  /** How many deals to try before dropping weak candidates again. It must be enough to include rare deals that matter. */
  readonly batch: number;
  /** A difference in value too small to spend work on. */
  readonly negligible: number;
  /** The work that dealing, choosing and valuing have taken so far, where applying a move takes 1. */
  work(): number;
}

/** Percentage points of the chance to win the game, or points on the score sheet. */
export type Unit = 'percent' | 'points';

/** All that the search needs of a game. */
export interface SearchSettings<T extends GameTypes = GameTypes> {
  problemAt(sight: Sight<T>, random: Random, aim: Aim): SearchProblem<T>;
  /** Whether plain `expert` searches, and so hints. If not, they play the first candidate. */
  readonly searchesByDefault: boolean;
  /** The work, in moves played out, for each unit of budget. */
  readonly movesAUnit: number;
  /** The standard errors by which another move must beat the first candidate. */
  readonly caution: number;
  /** What values are in, when the aim is to explain. */
  readonly unit: Unit;
  /** The error that remains in a gain however many deals are tried, because play-outs differ from real play. */
  readonly allowance: number;
}

/** How a candidate did beside the first one, on the same deals. */
export interface Estimate<Move = unknown> {
  readonly move: Move;
  readonly gain: number;
  /** The standard error of `gain`. */
  readonly error: number;
}

/** With fewer deals than this, the standard error cannot be trusted. */
const FEWEST_DEALS = 8;
/** A candidate is dropped when this many standard errors of luck would not put it usefully ahead of the leader. */
const HOPELESS = 2.5;

/** Running totals, from which any two candidates can be compared over the deals that both were tried on. */
class Comparisons {
  private readonly size: number;
  private readonly deals: Float64Array;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.deals = new Float64Array(size * size);
    this.sums = new Float64Array(size * size);
    this.squares = new Float64Array(size * size);
  }

  add(tried: readonly number[], values: Float64Array): void {
    for (const a of tried) {
      for (const b of tried) {
        const gain = values[a] - values[b];
        this.deals[a * this.size + b]++;
        this.sums[a * this.size + b] += gain;
        this.squares[a * this.size + b] += gain * gain;
      }
    }
  }

  gain(a: number, b: number): number {
    return this.sums[a * this.size + b] / (this.deals[a * this.size + b] || 1);
  }

  error(a: number, b: number): number {
    if (a === b) return 0;
    const deals = this.deals[a * this.size + b];
    if (deals < FEWEST_DEALS) return Number.POSITIVE_INFINITY;
    return Math.sqrt(Math.max(0, this.squares[a * this.size + b] / deals - this.gain(a, b) ** 2) / (deals - 1));
  }
}

export interface SearchResult<Move> {
  /** One for each candidate, in order. */
  readonly estimates: Estimate<Move>[];
  readonly playOuts: number;
}

/** Plays every candidate out on the same deals until the work is spent. If `racing`, it drops hopeless ones as it goes. */
export function search<T extends GameTypes>(
  game: Game<T>,
  problem: SearchProblem<T>,
  work: number,
  random: Random,
  racing = true,
): SearchResult<T['move']> {
  const { candidates } = problem;
  const comparisons = new Comparisons(candidates.length);
  const values = new Float64Array(candidates.length);
  let running = candidates.map((_, place) => place);
  let moves = 0;
  let playOuts = 0;

  const isSpent = (): boolean => moves + problem.work() >= work;

  /** With `mayStop`, it gives NaN as soon as the work is spent. */
  function playOut(state: State<T>, move: T['move'], luck: number, mayStop: boolean): number {
    const { board } = state;
    game.apply(state, move);
    for (; ; moves++) {
      const value = problem.value(state);
      if (value !== null) return value;
      if (mayStop && isSpent()) return Number.NaN;
      if (board.toMove !== null) game.apply(state, problem.play(sightOf(state, board.toMove)));
      else game.applyChance(state, drawChance(game, board, seededRandom(luck)).cards);
    }
  }

  for (let deals = 1; running.length > 1 && !isSpent(); deals++) {
    const dealt = problem.deal();
    const luck = random.below(2 ** 30);
    // Under some house rules one round takes many times the budget, and so few deals could not change the choice.
    const mayStop = racing && deals < FEWEST_DEALS;
    for (const place of running) values[place] = playOut(game.clone(dealt), candidates[place], luck, mayStop);
    if (mayStop && values.some(Number.isNaN)) break;
    comparisons.add(running, values);
    playOuts += running.length;
    if (!racing || deals % problem.batch !== 0) continue;
    const leader = running.reduce((best, place) => (comparisons.gain(place, best) > 0 ? place : best));
    const rivals = running.filter(
      (place) =>
        place === leader ||
        comparisons.gain(place, leader) + HOPELESS * comparisons.error(place, leader) > problem.negligible,
    );
    // Gains are measured against the first candidate, so it is kept while any two others are.
    running = rivals.length > 1 && rivals[0] !== 0 ? [0, ...rivals] : rivals;
  }
  const estimates = candidates.map((move, place) => ({
    move,
    gain: comparisons.gain(place, 0),
    error: comparisons.error(place, 0),
  }));
  return { estimates, playOuts };
}

/** The candidate whose gain is largest after taking off `caution` standard errors. The first one's gain and error are 0. */
export const clearlyBest = <Move>(estimates: readonly Estimate<Move>[], caution: number): Estimate<Move> =>
  estimates.reduce((best, next) => (next.gain - caution * next.error > best.gain - caution * best.error ? next : best));
