// Mines one game after another until there are enough puzzles of each kind.
import type { AnyGame } from '../../../games/index.ts';
import { puzzleSettingsOf } from '../games.ts';
import { GRADES, type Grade, type Puzzle } from '../puzzle.ts';
import type { Find } from './examine.ts';
import type { Task } from './mine-game.ts';

export interface Mining {
  readonly seed: string;
  /** The share of the full set to find. There is always at least one puzzle of each kind. */
  readonly share: number;
  /** Calls `mineGame`, in this thread or another. */
  run(task: Task): Promise<Find | null>;
  onProgress?(games: number, finds: readonly Find[]): void;
}

/** These games are mined together, and read in order. The number is fixed, so the result is the same on any machine. */
const GAMES_AT_ONCE = 8;
/** Many times what a full set takes. Beyond it, a change to the bots must have made some kind impossible. */
const MOST_GAMES = 20_000;

/** The puzzles, easiest grade first. */
export async function mine(game: AnyGame, { seed, share, run, onProgress }: Mining): Promise<Puzzle[]> {
  const { kinds, gamesForGrades } = puzzleSettingsOf(game);
  const finds: Find[] = [];
  let games = 0;

  function gradesWanted(kind: string): Grade[] {
    const { count, most } = kinds[kind];
    const grades = finds.filter((find) => find.kind === kind).map(({ puzzle }) => puzzle.grade);
    if (grades.length >= count * share) return [];
    if (games >= gamesForGrades * share) return [...GRADES];
    return GRADES.filter((grade) => grades.filter((other) => other === grade).length < (most[grade] ?? count) * share);
  }

  for (; ; games += GAMES_AT_ONCE) {
    onProgress?.(games, finds);
    const open = Object.keys(kinds).filter((kind) => gradesWanted(kind).length > 0);
    if (open.length === 0) break;
    if (games >= MOST_GAMES) {
      throw new Error(`${games} games of ${game.title} gave too few puzzles for ${open.join(', ')}`);
    }
    const wanted = Object.fromEntries(open.map((kind) => [kind, gradesWanted(kind)]));
    const tasks = Array.from({ length: GAMES_AT_ONCE }, (_, at) => ({
      game: game.id,
      seed,
      number: games + at,
      wanted,
    }));
    for (const find of await Promise.all(tasks.map(run))) {
      if (!find || !gradesWanted(find.kind).includes(find.puzzle.grade)) continue;
      if (finds.every(({ outline }) => outline !== find.outline)) finds.push(find);
    }
  }
  // Ids are hashes, so their order mixes the themes, and says nothing of the answers.
  return finds
    .map(({ puzzle }) => puzzle)
    .sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || (a.id < b.id ? -1 : 1));
}
