import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { connect, firstValue, sqliteFault } from './sqlite-file.ts';
import { StoreFault } from './store.ts';

/**
 * Copies a store as it stands at one moment, while a server goes on writing to it, and counts the copy's tables.
 * The target appears whole or not at all.
 */
export function backUp(file: string, target: string): number {
  const partial = `${target}.${process.pid}.partial`;
  const handle = openSync(partial, 'wx', 0o600);
  try {
    const tables = copyInto(file, partial);
    fsyncSync(handle);
    renameSync(partial, target);
    return tables;
  } finally {
    closeSync(handle);
    rmSync(partial, { force: true });
  }
}

function copyInto(file: string, empty: string): number {
  try {
    const source = connect(file);
    source.exec(`VACUUM INTO '${empty.replaceAll("'", "''")}'`);
    source.close();
    const copy = connect(empty);
    const verdict = firstValue(copy, 'PRAGMA quick_check');
    if (verdict !== 'ok') throw new StoreFault('damaged', `the copy is damaged: ${verdict}`);
    const tables = Number(firstValue(copy, 'SELECT count(*) FROM tables'));
    copy.close();
    return tables;
  } catch (error) {
    throw sqliteFault(error);
  }
}
