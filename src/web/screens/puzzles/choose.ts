// Which puzzle to offer next.
import { GRADES, type Puzzle } from '../../../bots/puzzles/puzzle.ts';
import { isOpen, type PuzzleResults } from '../../data/puzzle-results.ts';

export type Listed = Pick<Puzzle, 'id'> & Partial<Pick<Puzzle, 'theme' | 'grade'>>;

/** The next grade is earned by this many puzzles solved without a miss. Each miss takes some of that back. */
const TO_MOVE_UP = 5;
const A_MISS_COSTS = 2;

/** The place in `GRADES` that the results so far have earned. */
function earnedGrade(puzzles: readonly Listed[], results: PuzzleResults): number {
  const tried = puzzles.flatMap(({ id, grade }) => (grade && results[id]) ?? []).sort((a, b) => a.at - b.at);
  const most = GRADES.length * TO_MOVE_UP - 1;
  const earned = tried.reduce((sum, { misses }) => Math.max(0, Math.min(most, sum + (misses ? -A_MISS_COSTS : 1))), 0);
  return Math.floor(earned / TO_MOVE_UP);
}

/**
 * A missed puzzle that has come back; or else a new one, of the nearest grade to what the player has earned and the theme
 * that they have met least. The player's own, which have no grade, come after those. `current` is left out.
 */
export function nextPuzzle(
  puzzles: readonly Listed[],
  results: PuzzleResults,
  now: number,
  current?: string,
): Listed | undefined {
  const earned = earnedGrade(puzzles, results);
  const met = new Map<Listed['theme'], number>();
  for (const { id, theme } of puzzles) if (results[id]) met.set(theme, (met.get(theme) ?? 0) + 1);
  const distance = ({ grade }: Listed): number => (grade ? Math.abs(GRADES.indexOf(grade) - earned) : GRADES.length);
  const open = puzzles.filter(({ id }) => id !== current && isOpen(results[id], now));
  return (
    open.find(({ id }) => results[id]) ??
    open.sort((a, b) => distance(a) - distance(b) || (met.get(a.theme) ?? 0) - (met.get(b.theme) ?? 0))[0]
  );
}

/** The word in an address for the puzzles from the player's own games. Any other word is a theme or a grade. */
export const OWN = 'own';

export const puzzlesIn = (puzzles: readonly Listed[], only: string | null): Listed[] =>
  puzzles.filter(({ theme = OWN, grade }) => only === null || only === theme || only === grade);

export const puzzleAddress = (game: string, { id }: Listed, only: string | null): string =>
  `#/puzzles/${game}/${id}${only === null ? '' : `?${new URLSearchParams({ only })}`}`;
