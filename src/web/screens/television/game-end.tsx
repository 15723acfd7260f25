import type { JSX } from 'preact';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { t as endings } from '../../messages/endings/index.ts';
import { namesAt } from '../../messages/shown-names.ts';
import { t } from '../../messages/table/index.ts';
import { currentRound } from '../../table/shown-round.ts';
import type { TableUi } from '../../table/table-ui.ts';
import { Icon } from '../../ui/icon.tsx';
import { Layout } from './layout.tsx';
import { ScoreList } from './score-list.tsx';

export function GameEnd({ table, game }: { readonly table: TableSnapshot; readonly game: TableUi }): JSX.Element {
  const { winners, seats } = table;
  const { view, events } = currentRound(table);
  const names = namesAt(table);
  const winning = winners.map((seat) => names[seat]);
  return (
    <Layout
      title={view.over ? t.gameOver : endings.endedEarly}
      status={game.lowestWins ? endings.lowestWins : endings.mostWins}
    >
      <ScoreList seating={{ game, view, events, names, seats }} best={winners} />
      <div class={winners.length > 2 ? 'tv-banner cloth many' : 'tv-banner cloth'}>
        <Icon name="crown" />
        <h2>{winners.length === 1 ? endings.wins(winning[0]) : endings.shareWin(winning)}</h2>
        <p>{view.over ? game.whyOver(view, names) : endings.stoppedIn(view.round)}</p>
      </div>
    </Layout>
  );
}
