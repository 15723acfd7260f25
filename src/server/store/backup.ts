import { once } from 'node:events';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { FamilyLoss } from '../families/mend.ts';
import type { Losses } from './rescue.ts';
import { startSqliteThread } from './sqlite-thread.ts';
import { type FaultKind, StoreFault } from './store.ts';

/** How much a copy holds, whole or not. `games` are the families' finished games. */
export type Contents = Readonly<Record<'tables' | 'families' | 'games', number>>;

export interface Backup extends Contents {
  readonly file: string;
  /** The families that a damaged store's copy does not have whole. */
  readonly familyLosses: readonly FamilyLoss[];
  /** Null if the store is sound. */
  readonly losses: Losses | null;
}

export type Outcome = Omit<Backup, 'file'> | { readonly fault: FaultKind; readonly message: string };

export const lacksAnything = ({ shortened, lost, unlisted, documents }: Losses): boolean =>
  shortened.length + lost.length > 0 || unlisted || documents;

/**
 * Copies a store as it stands at one moment, while a server goes on writing to it; or what can be read of it, if it is
 * damaged. The copy appears whole or not at all.
 */
export async function backUp(store: string, target: string): Promise<Backup> {
  const partial = `${target}.${process.pid}.partial`;
  const handle = openSync(partial, 'wx', 0o600);
  try {
    const made = await fill(store, partial, handle).finally(() => closeSync(handle));
    const { losses } = made;
    // An earlier backup may be the only place that has what this one lacks.
    const file = losses && lacksAnything(losses) && existsSync(target) ? `${target}.rescued` : target;
    renameSync(partial, file);
    return { ...made, file };
  } finally {
    rmSync(partial, { force: true });
  }
}

/** It waits for the thread to end, because Windows neither renames nor deletes a file that SQLite has open. */
async function fill(store: string, empty: string, handle: number): Promise<Omit<Backup, 'file'>> {
  const worker = await startSqliteThread('backup', { store, empty });
  const [outcome] = (await once(worker, 'message').finally(() => worker.terminate())) as [Outcome];
  if ('fault' in outcome) throw new StoreFault(outcome.fault, outcome.message);
  fsyncSync(handle);
  return outcome;
}
