import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../../../family/protocol.ts';
import type { GameId } from '../../../../games/index.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family-games/index.ts';
import { writeDay } from '../../../messages/locales.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Chart } from '../../../table/endings/chart.tsx';
import { Choices } from '../../../ui/controls/choices.tsx';
import { FamilyPage } from '../family-page.tsx';
import { Figures } from '../figures.tsx';
import { CsvButton } from '../file/exports.tsx';
import { MemberField } from '../member-field.tsx';
import { useReading } from '../requests.tsx';
import { Section } from '../section.tsx';
import { addressIn, type FamilyPageProps } from '../visit.ts';
import { nameOf, rankedGames } from './leaders.tsx';
import { winsChart } from './wins-chart.ts';

interface StandingsProps {
  /** Of one game. There is at least one. */
  readonly standings: readonly Standing[];
  readonly reader: string;
}

function HeadToHead({ standings, reader }: StandingsProps): JSX.Element {
  const [chosen, choose] = useState(reader);
  const { member, name, headToHead } = standings.find((each) => each.member === chosen) ?? standings[0];
  const rows = standings.flatMap((other) => {
    const found = headToHead.find((each) => each.member === other.member);
    return found ? [[nameOf(other), found.ahead, found.behind, found.level] as const] : [];
  });
  const members = standings.map((each) => ({ id: each.member, name: each.name }));
  return (
    <Section title={t.headToHead}>
      <MemberField label={t.player} members={members} value={member} onChange={choose} />
      {rows.length > 0 && <Figures caption={name} headings={[t.against, t.ahead, t.behind, t.level]} rows={rows} />}
      <p class="small muted">{rows.length > 0 ? t.headToHeadHow(name) : t.noGames}</p>
    </Section>
  );
}

type Figure =
  | 'played'
  | 'won'
  | 'averageScore'
  | 'penniesWon'
  | 'penniesLost'
  | 'streak'
  | 'bestStreak'
  | 'withBots'
  | 'withStandIn'
  | 'endedEarly';

function Standings({ standings, reader }: StandingsProps): JSX.Element {
  const { times, ...chart } = winsChart(standings);
  const days = [...new Set([times[0], times[times.length - 1]].map(writeDay))].join(' – ');
  const table = (title: string, headings: Partial<Record<Figure, string>>, about?: string): JSX.Element => (
    <Section title={title}>
      <Figures
        caption={title}
        headings={[t.player, ...Object.values(headings)]}
        rows={standings.map((each) => [nameOf(each), ...Object.keys(headings).map((key) => each[key as Figure] ?? 0)])}
      />
      {about && <p class="small muted">{about}</p>}
    </Section>
  );
  const { withBots, withStandIn, endedEarly } = t.marks;
  return (
    <>
      {table(t.wins, { played: t.played, won: t.won, averageScore: t.average }, t.sharesCount)}
      <Section title={t.winsOverTime}>
        <div>
          <Chart label={t.chart} {...chart} />
          <p class="small muted family-days">{days}</p>
        </div>
      </Section>
      {standings[0].penniesWon !== null && table(t.pennies, { penniesWon: t.penniesWon, penniesLost: t.penniesLost })}
      {table(t.streaks, { streak: t.streak, bestStreak: t.bestStreak })}
      <HeadToHead standings={standings} reader={reader} />
      {standings.some((each) => each.withBots + each.withStandIn + each.endedEarly > 0) &&
        table(t.marked, { withBots, withStandIn, endedEarly }, t.markedHow)}
    </>
  );
}

/** `standings?game=GAME&year=YEAR`. Without a year they are for all time. */
export function StandingsPage({ visit, query }: FamilyPageProps): JSX.Element {
  const { family, me, session } = visit;
  const games = rankedGames(family);
  const game = games.find((id) => id === query.get('game')) ?? games[0];
  const year = family.years.map(String).find((each) => each === query.get('year')) ?? '';
  const { answer, note } = useReading(
    async () => (year ? session.get('standings', { year }) : family),
    year,
    family.seq,
  );
  const standings = answer?.standings.filter((each) => each.game === game);
  const show = (game: GameId, year: string): void =>
    navigate(`${addressIn(family, 'standings')}?${new URLSearchParams({ game, ...(year && { year }) })}`, {
      replace: true,
    });
  return (
    <FamilyPage visit={visit} title={t.standings}>
      {game && (
        <div class="row family-filters">
          <Choices
            legend={setUp.game}
            options={games}
            show={(id) => shell.games[id]}
            value={game}
            onChange={(id) => show(id, year)}
          />
          <label class="field">
            <span>{t.year}</span>
            <select value={year} onChange={({ currentTarget }) => show(game, currentTarget.value)}>
              <option value="">{t.allTime}</option>
              {family.years.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        </div>
      )}
      {!standings ? (
        note
      ) : standings.length > 0 ? (
        <Standings standings={standings} reader={me.id} />
      ) : (
        <p class="panel">{t.noGames}</p>
      )}
      {answer && answer.standings.length > 0 && <CsvButton family={family} standings={answer.standings} year={year} />}
    </FamilyPage>
  );
}
