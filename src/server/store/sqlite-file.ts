// Opens a SQLite store's file. Everything here blocks, so a server calls it from a worker thread.
import Database from 'libsql';
import { migrationsAfter, STORE_VERSION } from './migrations.ts';
import { StoreFault } from './store.ts';

export type Connection = Database.Database;

/** The same methods, which return when the disk is done. */
export type Blocking<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => Promise<infer Result>
    ? (...args: Args) => Result
    : never;
};

/** "Potl", in the file's header. */
const APPLICATION_ID = 0x506f746c;
/** How long another connection's lock is waited for. */
const OPENING_MS = 5000;
const SERVING_MS = 2000;
/** The shorter wait that is used after one has timed out, until a write succeeds. */
const LOCKED_OUT_MS = 10;

export const firstValue = (db: Connection, sql: string): unknown => (db.prepare(sql).raw().all() as unknown[][])[0][0];

const lockedOut = new WeakSet<Connection>();
const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');
const waitForLocks = (db: Connection, milliseconds: number): unknown =>
  db.exec(`PRAGMA busy_timeout = ${milliseconds}`);

/** Calls queue behind each other, so only the first waits for a lock that is not given up. */
function begin(db: Connection): void {
  try {
    db.exec('BEGIN IMMEDIATE');
    if (lockedOut.delete(db)) waitForLocks(db, SERVING_MS);
  } catch (error) {
    if (isBusy(error)) {
      lockedOut.add(db);
      waitForLocks(db, LOCKED_OUT_MS);
    }
    throw error;
  }
}

export function inTransaction<Result>(db: Connection, work: () => Result): Result {
  begin(db);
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
  waitForLocks(db, OPENING_MS);
  const foreign = `SELECT application_id != ${APPLICATION_ID} AND EXISTS (SELECT 1 FROM sqlite_schema)
    FROM pragma_application_id`;
  if (firstValue(db, foreign)) throw new StoreFault('unavailable', "it is another program's database");
  return db;
}

/** Turning on the write-ahead log does not wait for other connections' locks, as other statements do. */
function useWriteAheadLog(db: Connection): void {
  for (const giveUpAt = Date.now() + OPENING_MS; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > giveUpAt) throw error;
    }
  }
}

const migrationsDue = (db: Connection): string[] =>
  migrationsAfter(Number(firstValue(db, 'PRAGMA user_version')), 'sqlite');

function migrate(db: Connection): void {
  inTransaction(db, () => {
    // Checked again under the lock, since another process may have migrated the store first.
    for (const sql of migrationsDue(db)) db.exec(sql);
    db.exec(`PRAGMA user_version = ${STORE_VERSION}; PRAGMA application_id = ${APPLICATION_ID}`);
  });
}

/** Sets up an empty file as a store. The caller flushes it once it has been filled. */
export function openForFilling(file: string): Connection {
  const db = connect(file);
  db.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY');
  migrate(db);
  return db;
}

/** Creates the store or brings it up to date. */
export function openForServing(file: string): Connection {
  const db = connect(file);
  const behind = migrationsDue(db).length > 0;
  useWriteAheadLog(db);
  // FULL flushes the log at every commit. On macOS only fullfsync gets past the drive's cache.
  db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  // A checkpoint holds every table up while it writes each page that has changed, so it must not wait for too many.
  db.exec('PRAGMA wal_autocheckpoint = 500');
  if (behind) migrate(db);
  waitForLocks(db, SERVING_MS);
  return db;
}

/** Reads the whole file, as far as its first fault. */
export function requireSound(db: Connection): void {
  const verdict = String(firstValue(db, 'PRAGMA quick_check(1)'));
  if (verdict !== 'ok') throw new StoreFault('damaged', verdict.replace(/^\*\*\*.*\n/, ''));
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
