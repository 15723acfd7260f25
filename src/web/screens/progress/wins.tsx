import type { JSX } from 'preact';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/progress/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Chart } from '../../table/endings/chart.tsx';
import { type Figure, FigureRow } from './figure-row.tsx';
import { runningWins, tally } from './figures.ts';
import type { Opponents, Result } from './results.ts';
import { inTenths, nameOpponents } from './words.ts';

const CHARTED_GAMES = 100;

export function Wins({ results }: { readonly results: readonly Result[] }): JSX.Element {
  const { games, helped, won, even, streak, longestStreak } = tally(results);
  const charted = results.slice(0, CHARTED_GAMES);
  const inChart = tally(charted);
  const figures: Figure[] = [
    [t.games, writeNumber(games), helped > 0 && t.withHelp(helped)],
    [t.wins, inTenths(won), t.evenIs(inTenths(even))],
    [t.streak, writeNumber(streak), t.longest(longestStreak)],
  ];
  return (
    <section class="panel stack" aria-labelledby="progress-wins">
      <h2 id="progress-wins">{t.wins}</h2>
      <FigureRow figures={figures} />
      {games > 1 && (
        <Chart
          label={t.winsChart(inChart.games, inTenths(inChart.won), inTenths(inChart.even))}
          names={[shell.you, t.even]}
          rows={runningWins(charted)}
          winners={[0]}
          numbered
        />
      )}
      <p class="small muted">
        {games > CHARTED_GAMES && t.latestCharted(CHARTED_GAMES)} {t.aboutEven}
      </p>
    </section>
  );
}

export interface ByLevelProps {
  readonly results: readonly Result[];
  readonly met: readonly Opponents[];
}

export const ByLevel = ({ results, met }: ByLevelProps): JSX.Element => (
  <section class="panel stack" aria-labelledby="progress-levels">
    <h2 id="progress-levels">{t.byLevel}</h2>
    <ul class="progress-list">
      {met.map((opponents) => {
        const { games, won, even } = tally(results.filter((result) => result.opponents === opponents));
        return (
          <li key={opponents}>
            <strong>{nameOpponents(opponents)}</strong>
            <span>
              {t.wonOf(inTenths(won), writeNumber(games))} <span class="small muted">{t.evenIs(inTenths(even))}</span>
            </span>
          </li>
        );
      })}
    </ul>
  </section>
);
