import { documentPages, eachOwner, LOCAL_OWNER } from './documents.ts';
import type { Store, Write } from './store.ts';

const TABLES_AT_ONCE = 50;
const WRITES_AT_ONCE = 2000;

export interface Copied {
  /** Tables that were new to the target, or had grown. */
  copied: number;
  unchanged: number;
  /** Tables that have been played on differently in the two stores. The target's is left as it is. */
  readonly diverged: string[];
}

/** Copies every table. It can be run again: it only appends the batches that the target lacks. */
export async function copyStore(source: Store, target: Store): Promise<Copied> {
  const outcome: Copied = { copied: 0, unchanged: 0, diverged: [] };
  for (let after = ''; ; ) {
    const tables = await source.list(after, TABLES_AT_ONCE);
    if (tables.length === 0) return outcome;
    after = tables[tables.length - 1].table;
    const cursors = tables.map(({ table }) => ({ table, from: 0 }));
    const [logs, held] = await Promise.all([source.read(cursors), target.read(cursors)]);
    const writes = tables.flatMap(({ table, ...times }, i): Write[] => {
      if (held[i].some(({ text }, place) => place < logs[i].length && logs[i][place].text !== text)) {
        outcome.diverged.push(table);
        return [];
      }
      const missing = logs[i].slice(held[i].length);
      outcome[missing.length > 0 ? 'copied' : 'unchanged']++;
      return missing.map((batch) => ({ table, ...batch, times }));
    });
    while (writes.length > 0) {
      const group = writes.splice(0, WRITES_AT_ONCE);
      const stored = await target.append(group);
      if (stored.includes(false)) throw new Error('a table was played on while it was being copied');
    }
  }
}

/**
 * Copies the documents that the target lacks, and lists the owners of any that differ there, which are left alone. It
 * passes over the owners that start with one of `except`.
 */
export async function copyDocuments(source: Store, target: Store, except: readonly string[] = []): Promise<string[]> {
  const diverged = new Set<string>();
  for await (const owner of eachOwner(source)) {
    if (owner === LOCAL_OWNER || except.some((start) => owner.startsWith(start))) continue;
    for await (const page of documentPages(source, owner)) {
      const held = await target.readDocuments(page);
      if (held.some((text, i) => text !== null && text !== page[i].text)) diverged.add(owner);
      const [first, ...others] = page.filter((_, i) => held[i] === null);
      if (first && !(await target.saveDocuments({ ...first, replaces: null }, others))) diverged.add(owner);
    }
  }
  return [...diverged];
}
