import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type GameRecord, replay } from '../../../../core/record.ts';
import { makeView } from '../../../../core/view.ts';
import type { FinishedGame, GameDetail } from '../../../../family/protocol.ts';
import { findGame, type GameView } from '../../../../games/index.ts';
import { openRecord } from '../../../../games/open-record.ts';
import { t } from '../../../messages/family-games/index.ts';
import { writeDayAndTime } from '../../../messages/locales.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { t as table } from '../../../messages/table/index.ts';
import { ScoreSheet } from '../../../table/endings/score-sheet.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { RulesSummary } from '../../house-rules/rules-summary.tsx';
import { FamilyPage } from '../family-page.tsx';
import { Figures } from '../figures.tsx';
import { PadSheet } from '../pads/pad-pages.tsx';
import { useReading } from '../requests.tsx';
import { Section } from '../section.tsx';
import { addressIn, type FamilyPageProps, type VisitProps } from '../visit.ts';
import { Corrections } from './corrections.tsx';
import { marksOf, playersOf, whoWon } from './game-lines.ts';
import { Marks } from './game-list.tsx';

function Result({
  game: { seats, winners },
  names,
}: {
  readonly game: FinishedGame;
  readonly names: string[];
}): JSX.Element {
  const rows = seats.map(({ member, bot, standIn, score, pennies }, seat) => {
    const marks = [
      winners.includes(seat) && (winners.length > 1 ? t.shareOfWin(winners.length) : t.winner),
      bot !== null ? t.bot : member === null && t.guest,
      standIn && t.marks.withStandIn,
    ];
    const name = (
      <>
        <span translate={false}>{names[seat]}</span> <Marks marks={marks.filter((mark) => mark !== false)} />
      </>
    );
    return [name, score, ...(pennies === undefined ? [] : [pennies])] as const;
  });
  const headings = [t.player, t.score, ...(seats[0].pennies === undefined ? [] : [t.pennies])];
  return <Figures caption={t.result} headings={headings} rows={rows} />;
}

function RecordSheet({ record, names }: { readonly record: GameRecord; readonly names: string[] }): JSX.Element {
  const view = useMemo(() => {
    const game = findGame(record.game);
    return makeView(game, replay(game, openRecord(record)), null) as GameView;
  }, [record]);
  return <ScoreSheet seating={{ view, names }} />;
}

function Game({ visit, game }: VisitProps & { readonly game: FinishedGame & GameDetail }): JSX.Element {
  const { family, me } = visit;
  const names = playersOf(family, game);
  return (
    <>
      <Section title={whoWon(family, game)}>
        <p class="muted">
          {writeDayAndTime(game.endedAt)} <Marks marks={marksOf(game)} />
        </p>
        {game.struck && <p class="note">{t.struckNote}</p>}
        <Result game={game} names={names} />
        {game.record && (
          <a class="button" href={addressIn(family, 'replay', game.id)}>
            <Icon name="chart" />
            {table.replay}
          </a>
        )}
      </Section>
      <div class="panel stack">
        {game.corrected && <p class="note">{t.correctedNote}</p>}
        {game.record && <RecordSheet record={game.record} names={names} />}
        <RulesSummary game={game.game} players={names.length} rules={game.rules} />
      </div>
      {game.pad && <PadSheet pad={game.pad} />}
      {me.organiser && <Corrections visit={visit} game={game} />}
    </>
  );
}

/** `game/ID`: one finished game. */
export function GamePage({ visit, path: [id = ''] }: FamilyPageProps): JSX.Element {
  const { family, session } = visit;
  const { answer: game, note } = useReading(() => session.get(`games/${encodeURIComponent(id)}`), id, family.seq);
  return (
    <FamilyPage visit={visit} title={game ? shell.games[game.game] : t.games}>
      {game ? <Game visit={visit} game={game} /> : note}
    </FamilyPage>
  );
}
