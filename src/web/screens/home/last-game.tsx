// Fetched only by a browser that has finished a game.
import type { JSX } from 'preact';
import { botOfLevel } from '../../../bots/levels.ts';
import type { GameId } from '../../../games/index.ts';
import { mayReviewAtHome, reviewing } from '../../data/history/background-review.ts';
import { summaryPage } from '../../data/history/games.ts';
import { keptReview } from '../../data/history/reviews.ts';
import type { GameSummary } from '../../data/history/summary.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { t as home } from '../../messages/home/index.ts';
import { t } from '../../messages/progress/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { replayAddress } from '../game-menu/addresses.ts';
import { deal } from '../play/deal.ts';
import { LevelOffer } from '../progress/level-offer.tsx';
import { resultsOf } from '../progress/results.ts';
import { useBackgroundReview } from '../progress/use-background-review.ts';
import { namesIn } from '../replay/names.ts';
import { lastSetUp } from '../set-up/last-set-up.ts';
import { daysSince } from './days-since.ts';
import './last-game.css';

const REVIEWED_GAMES = 3;
/** Enough to tell whether the next level is earned, though other games came between. */
const READ_GAMES = 100;

async function readLatest() {
  const { summaries } = await summaryPage(READ_GAMES);
  const last = summaries.find(({ scores }) => scores !== null);
  return last && { summaries, last, review: last.reviewed && (await keptReview(last.id, last.seats[0])) };
}

function describeResult(summary: GameSummary): string {
  const { seats, winners, endedEarly } = summary;
  if (endedEarly) return t.last.endedEarly;
  if (seats.length === 1 && winners.length === 1 && winners[0] === seats[0]) return t.last.youWon;
  const names = namesIn(summary);
  return t.last.wonBy(winners.map((seat) => names[seat]));
}

/** Only where everyone who played is at this device. */
const canPlayAgain = ({ seats, bots = [] }: GameSummary): boolean =>
  seats.length > 0 && bots.every((bot, seat) => bot !== null || seats.includes(seat));

function playAgain({ game, players, rules, names, seats, bots }: GameSummary): void {
  const { bot, hints } = lastSetUp(game as GameId);
  void deal({
    game,
    players,
    rules,
    hints,
    people: seats,
    names: names?.map((name, seat) => (seats.length > 1 && seats.includes(seat) ? name : '')),
    bot: bots?.find((name) => name !== null) ?? botOfLevel(bot),
  });
}

const Reviewing = ({ id }: { readonly id: string }): string => (reviewing.value?.id === id ? t.reviewing : '');

/** The latest finished game: its result, what its review found, and a way to play again. */
export function LastGame(): JSX.Element | null {
  const latest = useHistory(readLatest);
  useBackgroundReview(mayReviewAtHome() ? REVIEWED_GAMES : 0);
  if (!latest) return null;
  const { summaries, last, review } = latest;
  const { id, seats, scores, endedAt } = last;
  const game = last.game as GameId;
  const facts = [home.daysAgo(daysSince(endedAt)), seats.length === 1 && scores && t.last.score(scores[seats[0]])];
  return (
    <section class="home-tile home-wide home-last" aria-labelledby="home-last">
      <div>
        <h2 id="home-last">{t.last.title}</h2>
        <p>
          <strong>
            {shell.games[game]} · {describeResult(last)}
          </strong>
        </p>
        <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
        <p class="small">{review ? t.last.found(review.mistakes.length) : <Reviewing id={id} />}</p>
      </div>
      <div class="row">
        <a class="button" href={`${replayAddress(id)}?review`}>
          {t.last.review}
        </a>
        {canPlayAgain(last) && (
          <Button icon="refresh" onClick={() => playAgain(last)}>
            {t.last.again}
          </Button>
        )}
      </div>
      <LevelOffer game={game} results={resultsOf(game, summaries)} />
    </section>
  );
}
