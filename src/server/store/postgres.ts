import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { postgresChannel } from './postgres-channel.ts';
import { Connections, columns, migrate } from './postgres-connection.ts';
import { postgresDocuments } from './postgres-documents.ts';
import { planConnection } from './postgres-tls.ts';
import { REMOVED, type Store, type StoredBatch, StoreFault, UNSTAMPED } from './store.ts';

// Rows are locked in one order or skipped, so that two processes never deadlock.
const QUERIES = {
  append: `
    WITH writes AS (
      SELECT DISTINCT ON (table_id, position) *
      FROM unnest($1::text[], $2::int[], $3::text[], $4::int[], $5::int[], $6::bigint[], $7::bigint[])
        WITH ORDINALITY AS w (table_id, position, batch, follows, stamp, touched_at, wake_at, number)
      WHERE follows IS NULL OR follows = (
        SELECT stamp FROM potluck_batches b WHERE b.table_id = w.table_id AND b.position = w.position - 1
      )
      ORDER BY table_id, position, number
    ), inserted AS (
      INSERT INTO potluck_batches SELECT table_id, position, batch, stamp FROM writes ORDER BY table_id, position
      ON CONFLICT (table_id, position) DO NOTHING RETURNING table_id, position
    ), stored AS (
      -- IS TRUE makes this a hash lookup. As a join it would be planned for a few writes, and compare every pair.
      SELECT * FROM writes WHERE ((table_id, position) IN (SELECT * FROM inserted)) IS TRUE
    ), touched AS (
      INSERT INTO potluck_tables
      SELECT DISTINCT ON (table_id) table_id, touched_at, wake_at FROM stored WHERE touched_at IS NOT NULL
      ORDER BY table_id, position DESC
      ON CONFLICT (id) DO UPDATE SET touched_at = excluded.touched_at, wake_at = excluded.wake_at
    )
    SELECT number::int - 1 AS write FROM stored`,
  // A dump adds the primary key last. Naming it makes a half-loaded database fail, where it would seem to lack tables.
  read: `
    SELECT number::int - 1 AS cursor, position AS index, batch AS text, stamp
    FROM unnest($1::text[], $2::int[], $3::int[]) WITH ORDINALITY AS c (id, first, most, number),
      LATERAL (SELECT * FROM potluck_batches WHERE table_id = id AND position >= first ORDER BY position LIMIT most) AS b
    WHERE 'potluck_batches_pkey'::regclass IS NOT NULL
    ORDER BY 1, 2`,
  closeGap: `
    WITH inserted AS (INSERT INTO potluck_batches VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1)
    UPDATE potluck_batches SET position = -position
    WHERE table_id = $1 AND position > $2 AND EXISTS (SELECT FROM inserted)`,
  setAlarms: `
    WITH quiet AS (
      SELECT t.id, a.wake_at
      FROM unnest($1::text[], $2::int[], $3::bigint[]) AS a (id, length, wake_at) JOIN potluck_tables t USING (id)
      WHERE NOT EXISTS (SELECT FROM potluck_batches WHERE table_id = a.id AND position = a.length)
      FOR UPDATE OF t SKIP LOCKED
    )
    UPDATE potluck_tables t SET wake_at = quiet.wake_at FROM quiet WHERE t.id = quiet.id`,
  claimDue: `
    WITH due AS (SELECT id FROM potluck_tables WHERE wake_at <= $1 ORDER BY wake_at LIMIT $3 FOR UPDATE SKIP LOCKED)
    UPDATE potluck_tables t SET wake_at = $2 FROM due WHERE t.id = due.id RETURNING t.id`,
  touch: `
    WITH stale AS (SELECT id FROM potluck_tables WHERE id = ANY ($1) AND touched_at < $2 FOR UPDATE SKIP LOCKED)
    UPDATE potluck_tables t SET touched_at = $3 FROM stale WHERE t.id = stale.id`,
  expire: `
    WITH old AS (
        SELECT id FROM potluck_tables WHERE touched_at < $1 AND coalesce(wake_at, 0) < $1 LIMIT $2 FOR UPDATE SKIP LOCKED
      ),
      logs AS (DELETE FROM potluck_batches WHERE table_id = ANY (ARRAY(SELECT id FROM old)))
    DELETE FROM potluck_tables WHERE id IN (SELECT id FROM old) RETURNING id`,
  list: `
    SELECT id AS table, touched_at::float8 AS "touchedAt", wake_at::float8 AS "wakeAt"
    FROM potluck_tables WHERE id > $1 ORDER BY id LIMIT $2`,
  notify: 'SELECT pg_notify(channel, payload) FROM unnest($1::text[], $2::text[]) AS n (channel, payload)',
} as const;

// Statements that are sent together are one transaction, but cannot have parameters.
/** The lock waits out the appends in progress, whose batches the deletion would not see. */
const removal = (table: string): string => `
  SET LOCAL lock_timeout = '3s';
  LOCK TABLE potluck_batches IN SHARE ROW EXCLUSIVE MODE;
  DELETE FROM potluck_batches WHERE table_id = ${pg.escapeLiteral(table)};
  DELETE FROM potluck_tables WHERE id = ${pg.escapeLiteral(table)};
  INSERT INTO potluck_batches VALUES (${pg.escapeLiteral(table)}, 0, '[]', ${REMOVED})`;
/** Random, since PostgreSQL compresses what it can. */
const trialWrite = (bytes: number): string => `
  INSERT INTO potluck_batches VALUES ('', 0, '${randomBytes(bytes / 2).toString('hex')}', 0);
  DELETE FROM potluck_batches WHERE table_id = ''`;

async function requireStore(connections: Connections): Promise<void> {
  const found = await connections.query({ text: "SELECT WHERE to_regclass('potluck_versions') IS NOT NULL" });
  if (found.length > 0) return;
  await connections.close(Promise.resolve());
  throw new StoreFault('unavailable', 'no Potluck server has used that database');
}

/** Opens the store at a `postgres://` URL, creating it unless it must exist. `warning` is about its encryption. */
export async function openPostgres(
  url: string,
  mustExist = false,
): Promise<Store & { readonly warning: string | null }> {
  const plan = planConnection(url);
  const connections = new Connections(plan);
  if (mustExist) await requireStore(connections);
  await migrate(connections);
  const query = <Row extends object>(name: keyof typeof QUERIES, ...values: unknown[]): Promise<Row[]> =>
    connections.query({ name, text: QUERIES[name], values });
  const channel = postgresChannel(connections, (parcels) => query('notify', ...columns(parcels, 'channel', 'payload')));

  return {
    ...postgresDocuments(connections),
    warning: plan.warning,
    channel,
    async append(writes) {
      const rows = await query<{ write: number }>(
        'append',
        ...columns(writes, 'table', 'index', 'text', 'follows'),
        writes.map(({ stamp = UNSTAMPED }) => stamp),
        writes.map(({ times }) => times?.touchedAt),
        writes.map(({ times }) => times?.wakeAt),
      );
      const stored = writes.map(() => false);
      for (const { write } of rows) stored[write] = true;
      return stored;
    },
    async read(cursors) {
      const logs = cursors.map((): StoredBatch[] => []);
      const rows = await query<StoredBatch & { cursor: number }>('read', ...columns(cursors, 'table', 'from', 'limit'));
      for (const { cursor, index, text, stamp } of rows) logs[cursor].push({ index, text, stamp });
      return logs;
    },
    async closeGap({ table, index, text, stamp = UNSTAMPED }) {
      await query('closeGap', table, index, text, stamp);
    },
    async setAlarms(alarms) {
      await query('setAlarms', ...columns(alarms, 'table', 'length', 'wakeAt'));
    },
    claimDue: async (now, retryAt, limit) =>
      (await query<{ id: string }>('claimDue', now, retryAt, limit)).map(({ id }) => id),
    async touch(tables, before, now) {
      await query('touch', tables, before, now);
    },
    expire: async (before, limit) => (await query('expire', before, limit)).length,
    async remove(table) {
      await connections.query({ text: removal(table) });
    },
    async probe(bytes) {
      await connections.query({ text: trialWrite(bytes) });
    },
    list: (after, limit) => query('list', after, limit),
    // PostgreSQL finds damage only as it reads.
    check: async () => {},
    close: () => connections.close(channel.close()),
  };
}
