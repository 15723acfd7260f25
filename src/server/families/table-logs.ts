// What a family learns from its tables' logs. It reads the store, so no process need have the table open.
import { playerIn, tableResult } from '../../family/results.ts';
import { publishedRecord } from '../../room/dealing.ts';
import type { Batch } from '../../room/events.ts';
import { fold, loadState } from '../../room/fold.ts';
import { type RoomState, statusOf } from '../../room/state.ts';
import { REMOVED, type Store } from '../store/store.ts';
import { invite } from './calls.ts';
import type { FamilyChange } from './family-change.ts';
import type { FamilyStore } from './family-store.ts';
import { addGames } from './games.ts';

export interface TableHistory {
  readonly state: RoomState;
  /** The seats in which a bot made a person's move. */
  readonly stoodIn: ReadonlySet<number>;
}

function replayed([first, ...later]: readonly Batch[]): TableHistory {
  const state = loadState([first]);
  const stoodIn = new Set<number>();
  for (const event of later.flat()) {
    if (event.type === 'entry' && !event.own) {
      const seat = Number.parseInt(event.text, 10);
      const occupant = state.seats[seat];
      if (occupant?.standIn || occupant?.replaced !== undefined) stoodIn.add(seat);
    }
    fold(state, event);
  }
  return { state, stoodIn };
}

/** Null for a table that is gone or damaged. */
export async function readHistory(store: Store, table: string): Promise<TableHistory | null> {
  const [rows] = await store.read([{ table, from: 0 }]);
  try {
    return replayed(rows.map(({ text }) => JSON.parse(text)));
  } catch {
    return null;
  }
}

/** Whether each table is in the store, with at least so many batches. */
export async function haveBatches(store: Store, tables: { table: string; length: number }[]): Promise<boolean[]> {
  if (tables.length === 0) return [];
  const rows = await store.read(tables.map(({ table, length }) => ({ table, from: length - 1, limit: 1 })));
  return rows.map(([row]) => row !== undefined && row.stamp !== REMOVED);
}

/** Lists a table while people sit at it, and counts its game once it is over. */
export async function followTable(change: FamilyChange, id: string, history: TableHistory | null): Promise<void> {
  const { family, now } = change;
  const listed = family.tables.find((table) => table.id === id);
  family.tables = family.tables.filter((table) => table.id !== id);
  if (!history) return;
  const { state, stoodIn } = history;
  const status = statusOf(state);
  if (status === 'over') {
    const detail = { record: publishedRecord(state), pad: null };
    await addGames(change, [{ source: `table ${id}`, result: tableResult(state, stoodIn), detail }]);
    return;
  }
  const seats = state.seats.map((seat) => seat && playerIn(seat));
  if (!seats.some((seat) => seat?.bot === null)) return;
  const table = { id, game: state.setUp.game, status, seats, openedAt: listed?.openedAt ?? now };
  if (!listed) invite(change, table);
  family.tables.push(table);
  family.tables.sort((a, b) => b.openedAt - a.openedAt);
}

/**
 * Counts a table's finished game for its family, in case no server has yet, and says whether a family has it. Call it
 * before the table is removed.
 */
export async function keepResult(families: FamilyStore, table: string): Promise<boolean> {
  const history = await readHistory(families.store, table);
  const id = history?.state.family;
  if (!id || statusOf(history.state) !== 'over' || !(await families.find(id))) return false;
  await families.change(id, {}, (change) => followTable(change, table, history));
  return true;
}
