import type { JSX } from 'preact';
import { compareOutcomes } from '../../../daily/result.ts';
import type { GameId } from '../../../games/index.ts';
import { resultsOf, streaksOf } from '../../data/daily/results.ts';
import { t as home } from '../../messages/home/index.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/progress/index.ts';
import { dailyAddress } from '../daily/addresses.ts';
import { FigureRow } from './figure-row.tsx';

/** Daily deals are single rounds, so they are counted apart from games. */
export function DailyFigures({ game }: { readonly game: GameId }): JSX.Element | null {
  const results = resultsOf(game);
  if (results.length === 0) return null;
  const { current, best } = streaksOf(game);
  const matched = results.filter((own) => own.expert && compareOutcomes(game, own, own.expert.outcome) <= 0);
  return (
    <section class="panel stack" aria-labelledby="progress-daily">
      <h2 id="progress-daily">{home.daily}</h2>
      <FigureRow
        figures={[
          [t.daily.days, writeNumber(results.length)],
          [t.streak, writeNumber(current), t.longest(best)],
        ]}
      />
      {matched.length > 0 && <p>{t.daily.matched(matched.length)}</p>}
      <a class="button" href={dailyAddress(game)}>
        {t.daily.open}
      </a>
    </section>
  );
}
