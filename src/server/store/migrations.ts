import { StoreFault } from './store.ts';

type Dialect = 'sqlite' | 'postgres';

/** A store's version is the number of these that it has had. Add to the end; never change one that has shipped. */
const MIGRATIONS: readonly Readonly<Record<Dialect, string>>[] = [
  {
    sqlite: `
      CREATE TABLE tables (id TEXT PRIMARY KEY, touched_at INTEGER NOT NULL, wake_at INTEGER) STRICT, WITHOUT ROWID;
      CREATE INDEX tables_by_touch ON tables (touched_at);
      CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
      CREATE TABLE batches (
        table_id TEXT NOT NULL, position INTEGER NOT NULL, batch TEXT NOT NULL, PRIMARY KEY (table_id, position)
      ) STRICT, WITHOUT ROWID;`,
    postgres: `
      CREATE TABLE potluck_tables (id text COLLATE "C" PRIMARY KEY, touched_at bigint NOT NULL, wake_at bigint);
      CREATE INDEX potluck_tables_by_touch ON potluck_tables (touched_at);
      CREATE INDEX potluck_tables_by_wake ON potluck_tables (wake_at) WHERE wake_at IS NOT NULL;
      CREATE TABLE potluck_batches (
        table_id text COLLATE "C" NOT NULL, position integer NOT NULL, batch text NOT NULL,
        PRIMARY KEY (table_id, position)
      );`,
  },
  {
    sqlite: 'ALTER TABLE batches ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0',
    postgres: 'ALTER TABLE potluck_batches ADD COLUMN stamp integer NOT NULL DEFAULT 0',
  },
  {
    sqlite: `
      CREATE TABLE documents (
        owner TEXT NOT NULL, name TEXT NOT NULL, due_at INTEGER, document TEXT NOT NULL, PRIMARY KEY (owner, name)
      ) STRICT;
      CREATE INDEX documents_by_due ON documents (due_at) WHERE due_at IS NOT NULL;`,
    postgres: `
      CREATE TABLE potluck_documents (
        owner text COLLATE "C" NOT NULL, name text COLLATE "C" NOT NULL, due_at bigint, document text NOT NULL,
        PRIMARY KEY (owner, name)
      );
      CREATE INDEX potluck_documents_by_due ON potluck_documents (due_at) WHERE due_at IS NOT NULL;`,
  },
];

export const STORE_VERSION = MIGRATIONS.length;

/** The SQL that brings a store of this version up to date. */
export function migrationsAfter(version: number, dialect: Dialect): string[] {
  if (version > STORE_VERSION) {
    const versions = `version ${version}; this one reads up to ${STORE_VERSION}`;
    throw new StoreFault('unavailable', `it was written by a newer Potluck (${versions}). Upgrade Potluck`);
  }
  return MIGRATIONS.slice(version).map((migration) => migration[dialect]);
}
