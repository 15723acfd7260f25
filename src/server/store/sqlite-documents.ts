import {
  boundsOf,
  type DocumentChange,
  type DocumentKey,
  type Documents,
  endOf,
  type StoredDocument,
} from './documents.ts';
import { type Blocking, type Connection, inTransaction } from './sqlite-file.ts';

export const DOCUMENT_COLUMNS = 'owner, name, document AS text, due_at AS dueAt';

export function sqliteDocuments(db: Connection): Blocking<Documents> {
  const select = db.prepare('SELECT document FROM documents WHERE owner = ? AND name = ?').pluck();
  const put = db.prepare(`INSERT INTO documents VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET due_at = excluded.due_at, document = excluded.document`);
  const remove = db.prepare('DELETE FROM documents WHERE owner = ? AND name = ?');
  const removeAll = db.prepare('DELETE FROM documents WHERE owner = ?');
  const [ascending, descending] = ['ASC', 'DESC'].map((order) =>
    db.prepare(`SELECT ${DOCUMENT_COLUMNS} FROM documents
      WHERE owner = ?1 AND name >= max(?2, ?3) AND name != ?3 AND name < ?4 ORDER BY name ${order} LIMIT ?5`),
  );
  const owners = db
    .prepare(`SELECT DISTINCT owner FROM documents
      WHERE owner >= max(?1, ?2) AND owner != ?2 AND owner < ?3 ORDER BY owner LIMIT ?4`)
    .pluck();
  const due = db.prepare(`SELECT ${DOCUMENT_COLUMNS} FROM documents INDEXED BY documents_by_due
    WHERE due_at <= ? AND owner >= ? AND owner < ? ORDER BY due_at LIMIT ?`);
  const postpone = db.prepare('UPDATE documents SET due_at = ? WHERE owner = ? AND name = ?');

  const read = ({ owner, name }: DocumentKey): string | null => (select.all([owner, name]) as string[])[0] ?? null;

  function save({ owner, name, text, dueAt = null }: DocumentChange): void {
    if (text === null) remove.run([owner, name]);
    else put.run([owner, name, dueAt, text]);
  }

  return {
    saveDocuments: (first, others = []) =>
      inTransaction(db, () => {
        if (read(first) !== first.replaces) return false;
        for (const change of [first, ...others]) save(change);
        return true;
      }),
    readDocuments: (keys) => keys.map(read),
    listDocuments: (range) =>
      (range.descending ? descending : ascending).all([
        range.owner,
        ...boundsOf(range),
        range.limit,
      ]) as StoredDocument[],
    listOwners: (prefix, after, limit) => owners.all([prefix, after, endOf(prefix), limit]) as string[],
    claimDocuments(prefix, now, retryAt, limit) {
      const findDue = () => due.all([now, prefix, endOf(prefix), limit]) as StoredDocument[];
      // Most calls find nothing, and need not take the lock.
      if (findDue().length === 0) return [];
      return inTransaction(db, () => {
        const claimed = findDue();
        for (const { owner, name } of claimed) postpone.run([retryAt, owner, name]);
        return claimed;
      });
    },
    removeOwner: (owner) => inTransaction(db, () => void removeAll.run([owner])),
  };
}
