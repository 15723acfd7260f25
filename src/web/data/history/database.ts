import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Review } from '../../../bots/review.ts';
import type { FinishedGame } from '../finished-games.ts';
import { randomHex } from '../random.ts';
import { type Format, save, watch } from '../storage.ts';
import type { GameSummary } from './summary.ts';

export interface KeptReview {
  readonly id: string;
  readonly seat: number;
  readonly review: Review;
}

interface Schema extends DBSchema {
  games: { key: string; value: FinishedGame };
  summaries: { key: string; value: GameSummary; indexes: { endedAt: number } };
  reviews: { key: [id: string, seat: number]; value: KeptReview };
}

const STORES = ['games', 'summaries', 'reviews'] as const;

type Database = IDBPDatabase<Schema>;
export type Change = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let opened: Promise<Database> | null = null;

const open = async (): Promise<Database> =>
  openDB<Schema>('potluck', 1, {
    upgrade(database) {
      database.createObjectStore('games', { keyPath: 'id' });
      database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('endedAt', 'endedAt');
      database.createObjectStore('reviews', { keyPath: ['id', 'seat'] });
    },
    // A later version of the page, in another tab, waits for this.
    blocking: disconnect,
    terminated: disconnect,
  });

function disconnect(): void {
  opened?.then(
    (database) => database.close(),
    () => {},
  );
  opened = null;
}

/** Rejects if the browser refuses. The next use then connects again, since phones drop connections unannounced. */
export async function withDatabase<Result>(use: (database: Database) => Promise<Result>): Promise<Result> {
  try {
    opened ??= open();
    return await use(await opened);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** Written after each change. Other tabs hear of that, and the home page learns that there is a history. */
export const STAMP = 'finished-stamp';
const STAMP_FORMAT: Format<string> = { version: 1, read: String };

/** Rises when this tab or another changes the history. */
export const historyChanges = signal(0);
watch(STAMP, () => historyChanges.value++);

export function announceChange(): void {
  save(STAMP, STAMP_FORMAT, randomHex(4));
  historyChanges.value++;
}

/** All or nothing. It resolves once the change is on the disk. `make` may wait only for the database. */
export const change = <Result>(make: (stores: Change) => Promise<Result>): Promise<Result> =>
  withDatabase(async (database) => {
    const stores = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const made = make(stores).catch((error) => {
      if (!stores.error) stores.abort();
      throw error;
    });
    const [result] = await Promise.all([made, stores.done]);
    return result;
  });
