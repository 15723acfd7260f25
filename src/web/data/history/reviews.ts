// The reviews that are kept with finished games.
import type { Review } from '../../../bots/review.ts';
import type { GameRecord } from '../../../core/record.ts';
import { announceChange, type Change, change, type KeptReview, withDatabase } from './database.ts';
import { finishedGame, moveWaitingGames, summaryPage } from './games.ts';
import { withReview } from './summary.ts';

export const keptReview = (id: string, seat: number): Promise<Review | undefined> =>
  withDatabase(async (database) => (await database.get('reviews', [id, seat]))?.review).catch(() => undefined);

/** False if the game is not there, or that seat has a review. */
export async function addReview(stores: Change, { id, seat, review }: KeptReview): Promise<boolean> {
  const summary = await stores.objectStore('summaries').get(id);
  if (!summary || (await stores.objectStore('reviews').count([id, seat])) > 0) return false;
  await stores.objectStore('reviews').add({ id, seat, review });
  await stores.objectStore('summaries').put(withReview(summary, seat, review));
  return true;
}

/** Whether it was kept. */
export async function keepReview(kept: KeptReview): Promise<boolean> {
  await moveWaitingGames();
  const added = await change((stores) => addReview(stores, kept)).catch(() => false);
  if (added) announceChange();
  return added;
}

export interface ReviewedGame extends KeptReview {
  readonly endedAt: number;
  /** A mistake's `index` is a place in its log. */
  readonly record: GameRecord;
}

/** Of the latest `count` games, those that one person played here and that have that seat's review. The latest first. */
export async function reviewedGames(count: number): Promise<ReviewedGame[]> {
  const { summaries } = await summaryPage(count);
  const found = await Promise.all(
    summaries
      .filter(({ reviewed }) => reviewed)
      .map(async ({ id, endedAt, seats: [seat] }) => {
        const [game, review] = await Promise.all([finishedGame(id), keptReview(id, seat)]);
        return game && review ? [{ id, endedAt, seat, record: game.record, review }] : [];
      }),
  );
  return found.flat();
}
