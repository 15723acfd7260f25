// Reviews solo games unasked. To spare the bots and the battery, it takes a few of the latest, one at a time, and stops
// as soon as the page is hidden or the person goes on to something that may need the processor.
import { signal } from '@preact/signals';
import { askBots } from '../bots/client.ts';
import { route } from '../router.ts';
import { finishedGame, moveWaitingGames, summaryPage } from './games.ts';
import { keepReview } from './reviews.ts';
import { type GameSummary, isSolo } from './summary.ts';

/** Someone who goes straight on to another game costs nothing. */
const PAUSE_MS = 3000;
const QUIET_SCREENS = ['', 'progress', 'replay'];

/** The review under way, and the share of it that is done. */
export const reviewing = signal<{ readonly id: string; readonly seat: number; readonly done: number } | null>(null);

/** These are not tried again in this visit. */
const failed = new Set<string>();

export const awaitsReview = (summary: GameSummary): boolean =>
  isSolo(summary) && !summary.reviewed && summary.scores !== null && !failed.has(summary.id);

async function reviewGame({ id, seats: [seat] }: GameSummary, stopped: AbortSignal): Promise<void> {
  const show = (done: number): void => {
    reviewing.value = { id, seat, done };
  };
  let kept = false;
  try {
    const game = await finishedGame(id);
    if (!game) return;
    show(0);
    const review = await askBots('review', [{ record: game.record, seat }], stopped, show);
    kept = await keepReview({ id, seat, review });
  } catch {
    // The person can still ask for the review, and is then told what went wrong.
  } finally {
    if (!kept && !stopped.aborted) failed.add(id);
    reviewing.value = null;
  }
}

async function reviewLatest(count: number, stopped: AbortSignal): Promise<void> {
  for (;;) {
    // A game that the database would not take has nowhere to keep its review.
    const waiting = (await moveWaitingGames()).map(({ id }) => id);
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    const { summaries } = await summaryPage(count);
    const next = summaries.find((summary) => awaitsReview(summary) && !waiting.includes(summary.id));
    if (!next || stopped.aborted || document.hidden) return;
    await reviewGame(next, stopped);
  }
}

let queue = Promise.resolve();
let begun = false;

/** The bots outweigh all that a first card needs, so the home page waits until a review has begun, or they are kept offline. */
export const mayReviewAtHome = (): boolean => begun || Boolean(navigator.serviceWorker?.controller);

/** Reviews those of the latest `count` games that await it. */
export function reviewInBackground(count: number): Promise<void> {
  begun ||= count > 0;
  const work = new AbortController();
  const from = route.peek();
  const unsubscribe = route.subscribe((to) => {
    if (to !== from && !QUIET_SCREENS.includes(to.screen)) work.abort();
  });
  document.addEventListener('visibilitychange', () => work.abort(), { signal: work.signal });
  void moveWaitingGames();
  queue = queue
    .then(() => (work.signal.aborted ? undefined : reviewLatest(count, work.signal)))
    .finally(() => {
      unsubscribe();
      work.abort();
    });
  return queue;
}
