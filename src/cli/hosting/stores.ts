// Finds and opens stores, and says in a host's words why one will not open.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Contents } from '../../server/store/backup.ts';
import { openSqlite, sqliteFileIn } from '../../server/store/sqlite.ts';
import { type Store, StoreFault } from '../../server/store/store.ts';
import { causeOf, Failure, WrongCall } from '../failure.ts';
import { harmless } from '../terminal/output.ts';
import { userDataFolder } from '../user-data.ts';

export const dataFolder = (given: string | undefined): string => resolve(given ?? join(userDataFolder(), 'potluck'));

/** For commands that must not make an empty store out of a mistyped folder. */
export function requireStoreIn(folder: string): string {
  const file = sqliteFileIn(folder);
  if (!existsSync(file)) throw new Failure('no-store', `There is no store at ${file}. Name its folder with --data`);
  return file;
}

export interface OpenStore {
  readonly store: Store & { readonly warning?: string | null };
  /** Safe to print. */
  readonly place: string;
}

async function opening(place: string, open: () => Promise<Store>): Promise<OpenStore> {
  try {
    return { store: await open(), place: harmless(place) };
  } catch (error) {
    const damaged = error instanceof StoreFault && error.kind === 'damaged';
    const remedy = damaged ? '. Restore a backup, or try to save what can be read with "potluck backup"' : '';
    throw new Failure('bad-store', `Cannot open ${place}: ${causeOf(error)}${remedy}`);
  }
}

export const openFolder = (folder: string): Promise<OpenStore> =>
  opening(sqliteFileIn(folder), () => openSqlite(folder));

/** The URL can hold a password, so no message repeats it. */
export function openDatabase(url: string, mustExist = false): Promise<OpenStore> {
  // A URL for a Unix socket can have a user and no host, which only the driver's own parser accepts.
  const parsable = url.replace('@/', '@localhost/');
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(parsable)) {
    const form = 'postgres://user:password@host:5432/name, with any special characters in the password %-encoded';
    throw new WrongCall(`The database (--database or DATABASE_URL) must be a URL such as ${form}`);
  }
  const { host, pathname } = new URL(parsable);
  return opening(`PostgreSQL at ${host}${pathname}`, async () =>
    (await import('../../server/store/postgres.ts')).openPostgres(url, mustExist),
  );
}

export interface StoreFlags {
  readonly data?: string;
  readonly database?: string;
}

function openExisting({ data, database }: StoreFlags): Promise<OpenStore> {
  if (database !== undefined) return openDatabase(database, true);
  requireStoreIn(dataFolder(data));
  return openFolder(dataFolder(data));
}

export async function withStore<Result>(flags: StoreFlags, work: (store: Store, place: string) => Promise<Result>) {
  const { store, place } = await openExisting(flags);
  return work(store, place).finally(() => store.close());
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** "2 tables and 1 family with 30 games". */
export function contentsInWords({ tables, families, games }: Contents): string {
  const ofFamilies = ` and ${counted(families, 'family', 'families')} with ${counted(games, 'game')}`;
  return counted(tables, 'table') + (families > 0 ? ofFamilies : '');
}
