import { sqliteDocuments } from './sqlite-documents.ts';
import { type Blocking, type Connection, inTransaction, requireSound } from './sqlite-file.ts';
import { REMOVED, type Store, type StoredBatch, UNSTAMPED, type Write } from './store.ts';

export type StoreMethod = Exclude<keyof Store, 'channel'>;
export type BlockingStore = Blocking<Pick<Store, StoreMethod>>;

export function sqliteQueries(db: Connection): BlockingStore {
  // A null stamp has the row ignored. INSERT … SELECT from the same table takes half as long again.
  const insert = db.prepare(`INSERT OR IGNORE INTO batches VALUES (?1, ?2, ?3,
    iif(?5 IS NULL OR ?5 = (SELECT stamp FROM batches WHERE table_id = ?1 AND position = ?2 - 1), ?4, NULL))`);
  const setAside = db.prepare('UPDATE batches SET position = -position WHERE table_id = ? AND position > ?');
  const setTimes = db.prepare(`INSERT INTO tables VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET touched_at = excluded.touched_at, wake_at = excluded.wake_at`);
  const select = db.prepare(`SELECT position AS "index", batch AS text, stamp FROM batches
    WHERE table_id = ? AND position >= ? ORDER BY position LIMIT ?`);
  const setAlarm = db.prepare(`UPDATE tables SET wake_at = ?
    WHERE id = ? AND NOT EXISTS (SELECT 1 FROM batches WHERE table_id = id AND position >= ?)`);
  const due = db.prepare('SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?').pluck();
  const postpone = db.prepare('UPDATE tables SET wake_at = ? WHERE id = ? AND wake_at <= ?');
  const touch = db.prepare('UPDATE tables SET touched_at = ? WHERE id = ? AND touched_at < ?');
  const old = db.prepare('SELECT id FROM tables WHERE touched_at < ? AND coalesce(wake_at, 0) < ? LIMIT ?').pluck();
  const deleteTable = db.prepare('DELETE FROM tables WHERE id = ?');
  const deleteBatches = db.prepare('DELETE FROM batches WHERE table_id = ?');
  const list = db.prepare(`SELECT id AS "table", touched_at AS touchedAt, wake_at AS wakeAt
    FROM tables WHERE id > ? ORDER BY id LIMIT ?`);

  function put({ table, index, text, stamp = UNSTAMPED, follows, times }: Write): boolean {
    const stored = insert.run([table, index, text, stamp, follows ?? null]).changes === 1;
    if (stored && times) setTimes.run([table, times.touchedAt, times.wakeAt]);
    return stored;
  }

  function erase(table: string): void {
    deleteTable.run([table]);
    deleteBatches.run([table]);
  }

  return {
    ...sqliteDocuments(db),
    append: (writes) => inTransaction(db, () => writes.map(put)),
    read: (cursors) => cursors.map(({ table, from, limit = -1 }) => select.all([table, from, limit]) as StoredBatch[]),
    closeGap: (write) =>
      inTransaction(db, () => {
        if (put(write)) setAside.run([write.table, write.index]);
      }),
    setAlarms: (alarms) =>
      inTransaction(db, () => {
        for (const { table, length, wakeAt } of alarms) setAlarm.run([wakeAt, table, length]);
      }),
    claimDue(now, retryAt, limit) {
      const ids = due.all([now, limit]) as string[];
      if (ids.length === 0) return ids;
      return inTransaction(db, () => ids.filter((id) => postpone.run([retryAt, id, now]).changes === 1));
    },
    touch: (tables, before, now) =>
      inTransaction(db, () => {
        for (const table of tables) touch.run([now, table, before]);
      }),
    expire: (before, limit) =>
      inTransaction(db, () => {
        const ids = old.all([before, before, limit]) as string[];
        for (const id of ids) erase(id);
        return ids.length;
      }),
    remove: (table) =>
      inTransaction(db, () => {
        erase(table);
        put({ table, index: 0, text: '[]', stamp: REMOVED });
      }),
    probe: (bytes) =>
      inTransaction(db, () => {
        put({ table: '', index: 0, text: ' '.repeat(bytes) });
        deleteBatches.run(['']);
      }),
    list: (after, limit) => list.all([after, limit]) as ReturnType<BlockingStore['list']>,
    check: () => requireSound(db),
    close() {
      // So that the one file holds everything once the server has stopped. It waits little for readers, such as a
      // backup, since other processes cannot write meanwhile.
      db.exec('PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)');
      db.close();
    },
  };
}
