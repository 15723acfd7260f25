// Fetched only by a browser that has finished a daily deal.
import type { JSX } from 'preact';
import { GAME_IDS } from '../../../games/index.ts';
import { today } from '../../data/daily/dates.ts';
import { resultOf, streaksOf } from '../../data/daily/results.ts';
import { t } from '../../messages/daily/index.ts';

/** The longest streak that is still going, and whether today has added to it yet. */
export function DailyStreak(): JSX.Element | false {
  const days = Math.max(...GAME_IDS.map((game) => streaksOf(game).current));
  const played = GAME_IDS.some((game) => resultOf({ game, date: today.value }));
  return (
    days > 0 && (
      <p class="home-wide small muted">
        {t.title} · {t.streak(days)} · {played ? t.playedToday : <a href="#/daily">{t.play}</a>}
      </p>
    )
  );
}
