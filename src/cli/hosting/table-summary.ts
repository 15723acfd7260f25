// What whoever runs a server is shown of a table: no cards, tokens or chat.
import { isPerson } from '../../room/is-person.ts';
import type { SeatInfo, TableSnapshot } from '../../room/protocol.ts';
import { type RoomState, statusOf } from '../../room/state.ts';
import type { StoredBatch } from '../../server/store/store.ts';
import { parseBatch, withBatch } from '../../server/tables/stored-log.ts';
import { grid } from '../terminal/layout.ts';
import { harmless, jsonText } from '../terminal/output.ts';

export interface TableSummary {
  readonly id: string;
  /** Null if not even the table's set-up can be read. */
  readonly game: string | null;
  readonly status: TableSnapshot['status'] | 'damaged';
  /** When it was last changed or open, to within an hour. */
  readonly usedAt: string;
  readonly round: number | null;
  readonly rules: object | null;
  readonly host: number | null;
  /** The id of its family, if it has one. */
  readonly family?: string;
  /** Null for a free seat. */
  readonly seats: readonly (Pick<SeatInfo, 'name' | 'bot' | 'program'> | null)[];
}

/** A damaged table is described as far as it can be read, so that it can be recognised and removed. */
export function summarise(id: string, touchedAt: number, log: readonly StoredBatch[]): TableSummary {
  let state: RoomState | undefined;
  let damaged = false;
  try {
    for (const [index, batch] of log.entries()) state = withBatch(state, parseBatch(batch, index));
  } catch {
    damaged = true;
  }
  return {
    id,
    game: state?.setUp.game ?? null,
    status: state && !damaged ? statusOf(state) : 'damaged',
    usedAt: new Date(touchedAt).toISOString(),
    round: state?.started?.state.board.round ?? null,
    rules: state?.setUp.rules ?? null,
    host: state?.host ?? null,
    ...(state?.family && { family: state.family }),
    seats: state?.seats.map((seat) => seat && { name: seat.name, bot: seat.bot, program: seat.program }) ?? [],
  };
}

export function listLines(tables: readonly TableSummary[]): string[] {
  if (tables.length === 0) return ['There are no tables'];
  const rows = tables.map(({ id, game, status, usedAt, seats }) => {
    const people = seats.flatMap((seat) => (isPerson(seat) ? seat.name : []));
    return [id, game ?? '?', status, usedAt.slice(0, 10), people.join(', ')].map(harmless);
  });
  return grid([['Table', 'Game', 'Status', 'Last used', 'People'], ...rows], 'l');
}

export function detailLines({ id, game, status, usedAt, round, rules, host, family, seats }: TableSummary): string[] {
  const seatRows = seats.map((seat, number) => {
    const role = seat?.bot ? ` (${seat.bot} bot)` : seat?.program ? ' (program)' : number === host ? ' (host)' : '';
    return [`Seat ${number}`, seat ? seat.name + role : '(free)'];
  });
  const rows = [
    ['Table', id],
    ['Game', game ?? '?'],
    ['Status', round === null ? status : `${status}, round ${round}`],
    ['Last used', `${usedAt.slice(0, 16).replace('T', ' ')} UTC`],
    ...(family ? [['Family', family]] : []),
    ...seatRows,
    ['Rules', jsonText(rules)],
  ];
  return grid(
    rows.map((row) => row.map(harmless)),
    'l',
  );
}
