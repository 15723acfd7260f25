// Opens a SQLite store's file. Everything here blocks, so a server calls it from a worker thread.
import Database from 'libsql';
import { migrationsAfter, STORE_VERSION } from './migrations.ts';
import { StoreFault } from './store.ts';

export type Connection = Database.Database;

/** "Potl", in the file's header. */
const APPLICATION_ID = 0x506f746c;
const BUSY_MS = 5000;

export const firstValue = (db: Connection, sql: string): unknown => (db.prepare(sql).raw().all() as unknown[][])[0][0];

export function inTransaction<Result>(db: Connection, work: () => Result): Result {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    // After a full disk SQLite has rolled back already, and a second try would hide the cause.
    if (db.inTransaction) db.exec('ROLLBACK');
    throw error;
  }
}

/** Leaves the file as it is. Refuses another program's database. */
export function connect(file: string): Connection {
  const db = new Database(file);
  db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  const foreign = `SELECT application_id != ${APPLICATION_ID} AND EXISTS (SELECT 1 FROM sqlite_schema)
    FROM pragma_application_id`;
  if (firstValue(db, foreign)) throw new StoreFault('unavailable', "it is another program's database");
  return db;
}

/** Turning the log on does not wait for other connections as other statements do. */
function useWriteAheadLog(db: Connection): void {
  for (const giveUpAt = Date.now() + BUSY_MS; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > giveUpAt) throw error;
    }
  }
}

/** Creates the store or brings it up to date. */
export function openForServing(file: string): Connection {
  const db = connect(file);
  const pending = (): string[] => migrationsAfter(Number(firstValue(db, 'PRAGMA user_version')), 'sqlite');
  const behind = pending().length > 0;
  useWriteAheadLog(db);
  // FULL flushes the log at every commit. On macOS only fullfsync gets past the drive's cache.
  db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  // A checkpoint holds every table up, and costs about the same however often each page has changed.
  db.exec('PRAGMA wal_autocheckpoint = 8000');
  if (behind) {
    inTransaction(db, () => {
      // Asked again under the lock: another process may have been quicker.
      for (const sql of pending()) db.exec(sql);
      db.exec(`PRAGMA user_version = ${STORE_VERSION}; PRAGMA application_id = ${APPLICATION_ID}`);
    });
  }
  return db;
}

const codeOf = (error: unknown): string => String((error as { code?: unknown }).code);

export function sqliteFault(error: unknown): StoreFault {
  if (error instanceof StoreFault) return error;
  const { message } = error as Error;
  const code = codeOf(error);
  // A quota or a file size limit shows as a failed write.
  if (/^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)/.test(code)) return new StoreFault('full', message);
  const damaged = /^SQLITE_(CORRUPT|NOTADB)/.test(code) || /malformed/.test(message);
  return new StoreFault(damaged ? 'damaged' : 'unavailable', message);
}
