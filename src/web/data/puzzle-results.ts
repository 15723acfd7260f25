// How each puzzle has gone for the person at this browser, and when one that they missed comes back.
import { isObject } from '../../core/is-object.ts';
import { type Format, storedSignal } from './storage.ts';

export interface PuzzleResult {
  /** Whether it has been solved at a first try. */
  readonly solved: boolean;
  /** The first tries that failed. */
  readonly misses: number;
  /** The latest first try, in milliseconds since 1970. */
  readonly at: number;
}

/** By the puzzle's id. */
export type PuzzleResults = Readonly<Record<string, PuzzleResult | undefined>>;

/** By the number of misses: how many days later a puzzle comes back. The last goes for all the rest. */
const DAYS_AWAY = [1, 2, 4];

function isResult(value: unknown): boolean {
  if (!isObject(value) || typeof value.solved !== 'boolean' || !Number.isFinite(value.at)) return false;
  return Number.isInteger(value.misses) && Number(value.misses) >= (value.solved ? 0 : 1);
}

export const PUZZLE_RESULTS: Format<PuzzleResults> = {
  version: 1,
  read(data) {
    if (!isObject(data) || !Object.values(data).every(isResult)) throw new Error('Not the results of puzzles');
    return data as PuzzleResults;
  },
};

export const puzzleResults = storedSignal('puzzles', PUZZLE_RESULTS, {});

/** The local midnight from which a missed puzzle is offered again. */
export function comesBackAt({ misses, at }: PuzzleResult): number {
  const day = new Date(at);
  const days = DAYS_AWAY[Math.min(misses, DAYS_AWAY.length) - 1];
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

/** Whether a try would be a first try: the puzzle is new, or it was missed and has come back. */
export const isOpen = (result: PuzzleResult | undefined, now: number): boolean =>
  !result || (!result.solved && comesBackAt(result) <= now);

/** Only a first try counts, so neither trying again nor reloading solves a puzzle whose answer has been seen. */
export function noteTry(id: string, right: boolean, now = Date.now()): void {
  const results = puzzleResults.peek();
  if (!isOpen(results[id], now)) return;
  const misses = (results[id]?.misses ?? 0) + (right ? 0 : 1);
  puzzleResults.value = { ...results, [id]: { solved: right, misses, at: now } };
}

/** What two devices know together: a puzzle solved on either is solved, and otherwise the later try stands. */
export function mergePuzzleResults(here: PuzzleResults, there: PuzzleResults): PuzzleResults {
  const merged = { ...there, ...here };
  for (const [id, other] of Object.entries(there)) {
    const own = here[id];
    if (own && other && (own.solved === other.solved ? other.at > own.at : other.solved)) merged[id] = other;
  }
  return merged;
}
