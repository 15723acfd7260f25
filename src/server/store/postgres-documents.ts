import { boundsOf, type Documents, endOf } from './documents.ts';
import { type Connections, columns } from './postgres-connection.ts';

const FIELDS = 'owner, name, document AS text, due_at::float8 AS "dueAt"';
const inRange = (order: string): string => `
  SELECT ${FIELDS} FROM potluck_documents
  WHERE owner = $1 AND name >= $2 AND name > $3 AND name < $4 ORDER BY name ${order} LIMIT $5`;

const QUERIES = {
  // One statement, so that it needs no transaction of several round trips. At most one of the first three parts acts.
  saveDocuments: `
    WITH created AS (
      INSERT INTO potluck_documents SELECT $1::text, $2::text, $3::bigint, $4::text WHERE $5::text IS NULL AND $4 IS NOT NULL
      ON CONFLICT DO NOTHING RETURNING 1
    ), replaced AS (
      UPDATE potluck_documents SET due_at = $3, document = $4
      WHERE owner = $1 AND name = $2 AND document = $5 AND $4 IS NOT NULL RETURNING 1
    ), deleted AS (
      DELETE FROM potluck_documents WHERE owner = $1 AND name = $2 AND document = $5 AND $4 IS NULL RETURNING 1
    ), saved AS (
      TABLE created UNION ALL TABLE replaced UNION ALL TABLE deleted UNION ALL
      SELECT 1 WHERE $4 IS NULL AND $5 IS NULL AND NOT EXISTS (SELECT FROM potluck_documents WHERE owner = $1 AND name = $2)
    ), others AS (
      SELECT * FROM unnest($6::text[], $7::text[], $8::bigint[], $9::text[]) AS o (owner, name, due_at, document)
      WHERE EXISTS (TABLE saved)
    ), put AS (
      INSERT INTO potluck_documents SELECT * FROM others WHERE document IS NOT NULL ORDER BY owner, name
      ON CONFLICT (owner, name) DO UPDATE SET due_at = excluded.due_at, document = excluded.document
    ), removed AS (
      DELETE FROM potluck_documents d USING others o WHERE (d.owner, d.name) = (o.owner, o.name) AND o.document IS NULL
    )
    TABLE saved`,
  readDocuments: `
    SELECT document FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS k (owner, name, number)
    LEFT JOIN potluck_documents USING (owner, name) ORDER BY number`,
  listAscending: inRange('ASC'),
  listDescending: inRange('DESC'),
  listOwners: `
    SELECT DISTINCT owner FROM potluck_documents WHERE owner >= $1 AND owner > $2 AND owner < $3 ORDER BY owner LIMIT $4`,
  claimDocuments: `
    WITH due AS (
      SELECT ${FIELDS} FROM potluck_documents WHERE due_at <= $1 AND owner >= $2 AND owner < $3
      ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED
    )
    UPDATE potluck_documents d SET due_at = $4 FROM due WHERE (d.owner, d.name) = (due.owner, due.name) RETURNING due.*`,
  removeOwner: 'DELETE FROM potluck_documents WHERE owner = $1',
} as const;

export function postgresDocuments(connections: Connections): Documents {
  const query = <Row extends object>(name: keyof typeof QUERIES, ...values: unknown[]): Promise<Row[]> =>
    connections.query({ name, text: QUERIES[name], values });

  return {
    async saveDocuments({ owner, name, dueAt, text, replaces }, others = []) {
      const rest = columns(others, 'owner', 'name', 'dueAt', 'text');
      return (await query('saveDocuments', owner, name, dueAt, text, replaces, ...rest)).length > 0;
    },
    async readDocuments(keys) {
      const rows = await query<{ document: string | null }>('readDocuments', ...columns(keys, 'owner', 'name'));
      return rows.map(({ document }) => document);
    },
    listDocuments: (range) =>
      query(range.descending ? 'listDescending' : 'listAscending', range.owner, ...boundsOf(range), range.limit),
    listOwners: async (prefix, after, limit) =>
      (await query<{ owner: string }>('listOwners', prefix, after, endOf(prefix), limit)).map(({ owner }) => owner),
    claimDocuments: (prefix, now, retryAt, limit) =>
      query('claimDocuments', now, prefix, endOf(prefix), retryAt, limit),
    async removeOwner(owner) {
      await query('removeOwner', owner);
    },
  };
}
