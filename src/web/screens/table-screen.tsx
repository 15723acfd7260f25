import type { JSX } from 'preact';
import { NotLoaded } from '../table/not-loaded.tsx';
import { Table } from '../table/table.tsx';
import type { TableScreenProps } from '../table/table-props.ts';
import { tableUiOf } from './game-parts.ts';

export function TableScreen(props: TableScreenProps): JSX.Element {
  const snapshots = props.link.snapshots.value;
  const first = snapshots.at(0);
  const game = first && tableUiOf(first.game, snapshots.length > 1);
  if (!first?.view || !game) return <main aria-busy={game !== null}>{game === null && <NotLoaded />}</main>;
  return <Table key={`${first.id} ${first.seat}`} game={game} snapshots={snapshots} {...props} />;
}
