import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { connect } from '../../data/online/remote-link.ts';
import { t as online } from '../../messages/online/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { tableUiOf } from '../game-parts.ts';
import { useLasted } from '../online/use-lasted.ts';
import { GameEnd } from './game-end.tsx';
import { GameInPlay } from './game-in-play.tsx';
import { Layout } from './layout.tsx';
import { WaitingTable } from './waiting-table.tsx';

const OFFLINE_MS = 2000;

export interface WatchedTableProps {
  readonly id: string;
  readonly onRematch?: (id: string) => void;
  readonly onGone: () => void;
}

/** It connects as a spectator, even in a browser that holds a seat, so it is never sent a hand. */
export function WatchedTable({ id, onRematch, onGone }: WatchedTableProps): JSX.Element {
  const link = useMemo(() => connect(id, null), []);
  useEffect(() => link.close, []);
  const table = link.snapshots.value.at(0);
  const gone = link.ending.value !== null;
  const offline = useLasted(!link.live.value, OFFLINE_MS);
  useEffect(() => {
    if (gone) onGone();
    else if (table?.rematch) onRematch?.(table.rematch);
  }, [gone, table?.rematch]);

  const game = table && tableUiOf(table.game);
  if (table && game === null) return <NotLoaded />;
  if (!table || !game) return <Layout title={online.connecting} />;
  return (
    <>
      {table.status === 'waiting' && <WaitingTable table={table} />}
      {table.status === 'playing' && <GameInPlay table={table} game={game} now={link.now} />}
      {table.status === 'over' && <GameEnd table={table} game={game} />}
      {offline && (
        <p class="tv-offline" role="alert">
          {online.offline}
        </p>
      )}
    </>
  );
}
