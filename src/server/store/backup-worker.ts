// The thread that fills a backup's file.
import { closeSync, openSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { FAMILY_OWNERS } from '../families/family-change.ts';
import { mendFamilies } from '../families/mend.ts';
import { type Contents, lacksAnything, type Outcome } from './backup.ts';
import { type Losses, rescue } from './rescue.ts';
import { type Connection, connect, firstValue, openForFilling, requireSound, sqliteFault } from './sqlite-file.ts';
import { sqliteQueries } from './sqlite-queries.ts';
import { StoreFault } from './store.ts';

/** Null if it finds damage. */
function unlessDamaged<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (sqliteFault(error).kind === 'damaged') return null;
    throw error;
  }
}

function rescueInto(source: Connection | null, store: string, empty: string): Losses {
  // The checkpoint brings the file's pages up to date, and the transaction keeps them so.
  source?.exec('PRAGMA wal_checkpoint(PASSIVE); BEGIN');
  const file = openSync(store, 'r');
  try {
    return rescue(source, file, sqliteQueries(openForFilling(empty)), Date.now());
  } finally {
    closeSync(file);
  }
}

function contentsOf(copy: Connection): Contents {
  const count = (rows: string): number => Number(firstValue(copy, `SELECT count(*) FROM ${rows}`));
  const tables = count('tables');
  // The oldest stores have no documents, and a backup leaves their format as it is.
  if (count("sqlite_schema WHERE name = 'documents'") === 0) return { tables, families: 0, games: 0 };
  const heads = `documents WHERE owner GLOB '${FAMILY_OWNERS}*' AND name = 'family'`;
  const games = Number(firstValue(copy, `SELECT total(document ->> 'gameCount') FROM ${heads}`));
  return { tables, families: count(heads), games };
}

async function copyInto(store: string, empty: string): Promise<Outcome> {
  try {
    const source = unlessDamaged(() => connect(store));
    const isSound = source !== null && unlessDamaged(() => requireSound(source)) !== null;
    if (isSound) source.exec(`VACUUM INTO '${empty.replaceAll("'", "''")}'`);
    const losses = isSound ? null : rescueInto(source, store, empty);
    source?.close();
    const copy = connect(empty);
    // `await` takes a blocking store's answers as well as promises.
    const familyLosses = losses?.documents ? await mendFamilies(sqliteQueries(copy) as never, Date.now()) : [];
    requireSound(copy);
    const contents = contentsOf(copy);
    copy.close();
    if (losses && contents.tables + contents.families === 0 && lacksAnything(losses)) {
      throw new StoreFault('damaged', 'it is damaged, and no table in it can be read');
    }
    return { ...contents, losses, familyLosses };
  } catch (error) {
    const { kind, message } = sqliteFault(error);
    return { fault: kind, message };
  }
}

parentPort?.postMessage(await copyInto(workerData.store, workerData.empty));
