// Copies what can still be read of a damaged SQLite store. A query fails only when it reaches a damaged page, so each
// asks for little, and tables are looked for in every place that names them. What no query reaches is sought
// page by page.
import { copyState, type RoomState } from '../../room/state.ts';
import { resumingBatch, stamped, withBatch } from '../tables/stored-log.ts';
import type { StoredDocument } from './documents.ts';
import { DOCUMENT_COLUMNS } from './sqlite-documents.ts';
import { type Connection, firstValue, sqliteFault } from './sqlite-file.ts';
import { batchesOnPages } from './sqlite-pages.ts';
import type { BlockingStore } from './sqlite-queries.ts';
import { type StoredBatch, type TableTimes, UNSTAMPED } from './store.ts';

export interface Losses {
  /** Tables whose later changes cannot be read, with the number that can. */
  readonly shortened: { readonly table: string; readonly changes: number }[];
  readonly lost: string[];
  /** Whether there may be lost tables of which not even the id can be read. */
  readonly unlisted: boolean;
  /** Whether some of what is kept beside the tables cannot be read. */
  readonly documents: boolean;
}

/** Null if SQLite cannot even open the file. */
type Source = Connection | null;

const UNREADABLE = Symbol('unreadable');

/** Makes a function that gives a query's first row, if it has one. */
function reader<Row>(db: Source, sql: string): (...values: unknown[]) => Row | undefined | typeof UNREADABLE {
  if (!db) return () => UNREADABLE;
  let statement: ReturnType<Connection['prepare']> | undefined;
  return (...values) => {
    try {
      statement ??= db.prepare(sql);
      return statement.all(values)[0] as Row | undefined;
    } catch (error) {
      statement = undefined;
      if (sqliteFault(error).kind !== 'damaged') throw error;
      return UNREADABLE;
    }
  };
}

/** Every pair of digits and small letters: places among the ids at which to try again, past a damaged page. */
const RESTARTS = Array.from({ length: 36 ** 2 }, (_, place) => place.toString(36).padStart(2, '0'));

/** Adds the ids that a column holds, and says whether it could read them all. */
function collectIds(db: Source, ids: Set<string>, table: string, column: string): boolean {
  const next = reader<{ id: string }>(
    db,
    `SELECT ${column} AS id FROM ${table} WHERE ${column} > ? ORDER BY 1 LIMIT 1`,
  );
  let whole = true;
  for (let after: string | undefined = ''; after !== undefined; ) {
    const from: string = after;
    const row = next(from);
    if (row === UNREADABLE || (row && row.id <= from)) {
      whole = false;
      after = RESTARTS.find((restart) => restart > from);
    } else {
      after = row?.id;
      if (row) ids.add(row.id);
    }
  }
  return whole;
}

/** The index by time is a second list of all the tables. */
function collectIndexedIds(db: Source, ids: Set<string>): boolean {
  const next = reader<{ at: number; id: string }>(
    db,
    `SELECT touched_at AS at, id FROM tables INDEXED BY tables_by_touch WHERE (touched_at, id) > (?, ?)
      ORDER BY touched_at, id LIMIT 1`,
  );
  for (let row = next(-1, ''); row !== UNREADABLE; row = next(row.at, row.id)) {
    if (!row) return true;
    ids.add(row.id);
  }
  return false;
}

/** As much of a log as can be replayed, with a last batch that tells its players. Empty if none can. */
function resumed(batches: ReadonlyMap<number, StoredBatch>, now: number): StoredBatch[] {
  const log: StoredBatch[] = [];
  let state: RoomState | undefined;
  for (let batch = batches.get(0); batch; batch = batches.get(log.push(batch))) {
    try {
      state = withBatch(state && copyState(state), JSON.parse(batch.text));
    } catch {
      break;
    }
  }
  return state ? [...log, stamped(log.length, resumingBatch(state, now))] : [];
}

function isBatch(text: string): boolean {
  try {
    return Array.isArray(JSON.parse(text));
  } catch {
    return false;
  }
}

/** How many row numbers in a row may lead to damage before the rest are given up. */
const MOST_UNREADABLE_ROWS = 20_000;

/** Copies the documents that can be read, and says whether that was all of them. */
function rescueDocuments(source: Source, target: BlockingStore): boolean {
  const next = reader<StoredDocument & { number: number }>(
    source,
    `SELECT rowid AS number, ${DOCUMENT_COLUMNS} FROM documents WHERE rowid > ? ORDER BY rowid LIMIT 1`,
  );
  let whole = true;
  for (let [after, lastRead] = [0, 0]; after - lastRead < MOST_UNREADABLE_ROWS; ) {
    const row = next(after);
    if (row === undefined) break;
    if (row === UNREADABLE || row.number <= after) {
      whole = false;
      after++;
    } else {
      target.saveDocuments({ ...row, replaces: null });
      after = lastRead = row.number;
    }
  }
  return whole;
}

/** `file` is the source's file, opened for reading. */
export function rescue(source: Source, file: number, target: BlockingStore, now: number): Losses {
  const version = source ? Number(firstValue(source, 'PRAGMA user_version')) : 0;
  const stamp = version > 1 ? 'stamp' : UNSTAMPED;
  const batchFrom = reader<StoredBatch>(
    source,
    `SELECT position AS "index", batch AS text, ${stamp} AS stamp FROM batches
      WHERE table_id = ? AND position >= ? ORDER BY position LIMIT 1`,
  );
  const timesOf = reader<TableTimes>(
    source,
    'SELECT touched_at AS touchedAt, wake_at AS wakeAt FROM tables WHERE id = ?',
  );
  const ids = new Set<string>();
  const listed = [
    collectIds(source, ids, 'batches', 'table_id'),
    collectIds(source, ids, 'tables', 'id'),
    collectIndexedIds(source, ids),
  ];
  const documents = source === null || (version > 2 && !rescueDocuments(source, target));
  const losses: Losses = { shortened: [], lost: [], unlisted: !listed.includes(true), documents };
  // Without its times, a table is looked at once in case a bot or a clock is waiting.
  const save = (table: string, log: readonly StoredBatch[], times: TableTimes = { touchedAt: now, wakeAt: now }) =>
    target.append(log.map((batch) => ({ table, ...batch, times: batch.index === 0 ? times : undefined })));

  /** By table: batches by index, of the logs whose end no query found. */
  const broken = new Map<string, Map<number, StoredBatch>>();
  for (const table of ids) {
    const log: StoredBatch[] = [];
    let row = batchFrom(table, 0);
    while (row !== UNREADABLE && row?.index === log.length && isBatch(row.text)) row = batchFrom(table, log.push(row));
    const times = timesOf(table);
    if (row === undefined && log.length > 0) save(table, log, times === UNREADABLE ? undefined : times);
    else broken.set(table, new Map(log.entries()));
  }

  for (const { table, ...batch } of batchesOnPages(file)) {
    if (losses.unlisted && !ids.has(table) && !broken.has(table)) broken.set(table, new Map());
    const batches = broken.get(table);
    if (batches && !batches.has(batch.index) && isBatch(batch.text)) batches.set(batch.index, batch);
  }
  for (const [table, batches] of broken) {
    const log = resumed(batches, now);
    save(table, log);
    if (log.length === 0) losses.lost.push(table);
    else losses.shortened.push({ table, changes: log.length - 1 });
  }
  return losses;
}
