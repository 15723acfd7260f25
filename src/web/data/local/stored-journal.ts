// A room's batches in the browser's storage, in pages, so that a move costs the same late in a long game as early.

import type { Journal } from '../../../room/dependencies.ts';
import type { Batch } from '../../../room/events.ts';
import { storagePrefixOf } from '../bookmarks.ts';
import { type Format, forget, keysUnder, load, save } from '../storage.ts';

const PAGE_LENGTH = 100;

const PAGE: Format<Batch[]> = {
  version: 1,
  read(data) {
    if (!Array.isArray(data) || !data.every(Array.isArray)) throw new Error('Not a page of batches');
    return data;
  },
};

export const pagesOf = (id: string): string => `${storagePrefixOf(id)}log/`;

function readPage(id: string, number: number): Batch[] {
  const key = pagesOf(id) + number;
  const page = load(key, PAGE);
  if (!page && keysUnder(key).includes(key)) throw new Error(`Page ${number} of a saved game cannot be read`);
  return page ?? [];
}

/** Throws if a page is damaged. */
export function readBatches(id: string, from = 0): Batch[] {
  const batches: Batch[] = [];
  for (let number = Math.floor(from / PAGE_LENGTH); ; number++) {
    const page = readPage(id, number);
    batches.push(...page);
    if (page.length < PAGE_LENGTH) return batches.slice(from % PAGE_LENGTH);
  }
}

/** False if `index` is not the next free place. */
export function appendBatch(id: string, index: number, batch: Batch): boolean {
  const number = Math.floor(index / PAGE_LENGTH);
  const page = readPage(id, number);
  if (page.length !== index % PAGE_LENGTH) return false;
  // A full store may once have saved the next page without the end of this one, so that page is dropped.
  if (page.length === PAGE_LENGTH - 1) forget(pagesOf(id) + (number + 1));
  save(pagesOf(id) + number, PAGE, [...page, batch]);
  return true;
}

export interface StoredJournal extends Journal {
  /** Whether the store no longer holds what this journal last saw: the game was deleted, or two tabs wrote at once. */
  hasDiverged(): boolean;
}

/** `seen` is what the room was loaded from. */
export function storedJournal(id: string, seen: readonly Batch[]): StoredJournal {
  let last = { index: seen.length - 1, batch: seen[seen.length - 1] };
  return {
    shared: true,
    async append(index, batch) {
      const stored = appendBatch(id, index, batch);
      if (stored) last = { index, batch };
      return stored;
    },
    async readFrom(index) {
      const batches = readBatches(id, index);
      if (batches.length > 0) last = { index: index + batches.length - 1, batch: batches[batches.length - 1] };
      return batches;
    },
    hasDiverged: () => JSON.stringify(readBatches(id, last.index)[0]) !== JSON.stringify(last.batch),
  };
}

/** The ids that start with `prefix`, of the rooms that are saved here. */
export const savedRoomIds = (prefix: string): string[] =>
  keysUnder(storagePrefixOf(prefix).slice(0, -1)).flatMap((key) => /([^/]+)\/log\/0$/.exec(key)?.[1] ?? []);
