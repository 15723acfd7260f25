// All of a game's puzzles: those that come with the page, and those from this browser's reviewed games.
import type { GameId, GameView } from '../../../games/index.ts';
import { openRecord } from '../../../games/open-record.ts';
import { botName } from '../../../room/names.ts';
import { reviewedGames } from '../../data/history/reviews.ts';
import { loadPuzzles } from '../../data/shipped-puzzles.ts';
import { t } from '../../messages/shell/index.ts';
import { shownNames } from '../../messages/shown-names.ts';
import { namesIn } from '../replay/names.ts';
import { Timeline } from '../replay/timeline.ts';
import type { AnyPuzzle } from './answer.ts';
import type { Listed } from './choose.ts';
import { ownId, puzzleOf } from './own-puzzles.ts';

export interface Offered extends Listed {
  open(): { readonly puzzle: AnyPuzzle; readonly names: readonly string[] };
}

function namesFor({ players, seat }: GameView): string[] {
  const names: string[] = [];
  while (names.length < players) names.push(names.length === seat ? t.you : botName(names));
  return shownNames(names);
}

/** The latest game first, and its costliest decision first. */
async function ownPuzzles(game: GameId): Promise<Offered[]> {
  const found = new Map<string, Offered>();
  for (const { record, seat, review } of await reviewedGames(Number.MAX_SAFE_INTEGER)) {
    for (const mistake of record.game === game ? review.mistakes : []) {
      const id = ownId(record, mistake.index);
      const open: Offered['open'] = () => ({
        puzzle: puzzleOf(new Timeline(openRecord(record)), seat, mistake),
        names: namesIn(record),
      });
      if (!found.has(id)) found.set(id, { id, open });
    }
  }
  return [...found.values()];
}

/** Null if they could not be fetched. */
export async function offeredPuzzles(game: GameId): Promise<Offered[] | null> {
  const [shipped, own] = await Promise.all([loadPuzzles(game).catch(() => null), ownPuzzles(game)]);
  const offered = shipped?.map((puzzle) => ({ ...puzzle, open: () => ({ puzzle, names: namesFor(puzzle.view) }) }));
  return offered ? [...offered, ...own] : null;
}
