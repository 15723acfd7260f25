import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Review, ReviewQuestion } from '../../../bots/review.ts';
import type { GameRecord } from '../../../core/record.ts';
import { askBots } from '../../data/bots/client.ts';
import { reviewing } from '../../data/history/background-review.ts';
import { keepReview, keptReview } from '../../data/history/reviews.ts';

/** The share done, from 0 to 1, and at last the review. */
type ReviewNews = number | Review;

/** By question, so that coming back from a game that was tried does not start the thinking again. */
const answered = new Map<string, Review>();

/**
 * One seat's review, or the share of it that is done. Raising `attempt` tries again after a failure. If the history has
 * a game with this `id`, the review is kept with it.
 */
export function useReview(
  { game, players, rules, log }: GameRecord,
  seat: number,
  attempt: number,
  id = '',
): ReviewNews | 'failed' {
  const question: ReviewQuestion = { record: { game, players, rules, log }, seat };
  const key = useMemo(() => JSON.stringify(question), [log, seat]);
  const [latest, setLatest] = useState<{ readonly key: string; readonly news: ReviewNews | 'failed' }>();
  const background = reviewing.value;
  const underWay = background?.id === id && background.seat === seat;

  async function find(leaving: AbortSignal): Promise<Review> {
    const kept = await keptReview(id, seat);
    if (kept) return kept;
    const review = await askBots('review', [question], leaving, (news) => setLatest({ key, news }));
    void keepReview({ id, seat, review });
    return review;
  }

  useEffect(() => {
    if (answered.has(key) || underWay) return;
    setLatest({ key, news: 0 });
    const leaving = new AbortController();
    find(leaving.signal).then(
      (news) => {
        answered.set(key, news);
        setLatest({ key, news });
      },
      () => leaving.signal.aborted || setLatest({ key, news: 'failed' }),
    );
    return () => leaving.abort();
  }, [key, attempt, underWay]);

  return answered.get(key) ?? (underWay ? background.done : latest?.key === key ? latest.news : 0);
}
