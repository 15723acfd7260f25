import { type Connection, inTransaction } from './sqlite-file.ts';
import type { Store, StoredBatch } from './store.ts';

export type StoreMethod = Exclude<keyof Store, 'channel'>;
export type BlockingStore = {
  [Method in StoreMethod]: (...args: Parameters<Store[Method]>) => Awaited<ReturnType<Store[Method]>>;
};

/** A store whose methods return when the disk is done. */
export function sqliteQueries(db: Connection): BlockingStore {
  const insert = db.prepare('INSERT INTO batches VALUES (?, ?, ?) ON CONFLICT DO NOTHING');
  const setTimes = db.prepare(`INSERT INTO tables VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET touched_at = excluded.touched_at, wake_at = excluded.wake_at`);
  const select = db.prepare(`SELECT cursor.key AS cursor, position AS "index", batch AS text
    FROM json_each(?) AS cursor CROSS JOIN batches
    WHERE table_id = cursor.value ->> 'table' AND position >= cursor.value ->> 'from'
    ORDER BY 1, 2`);
  const setAlarm = db.prepare(`UPDATE tables SET wake_at = ?
    WHERE id = ? AND NOT EXISTS (SELECT 1 FROM batches WHERE table_id = id AND position >= ?)`);
  const due = db.prepare('SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?').pluck();
  const postpone = db.prepare('UPDATE tables SET wake_at = ? WHERE id = ? AND wake_at <= ?');
  const touch = db.prepare('UPDATE tables SET touched_at = ? WHERE id = ? AND touched_at < ?');
  const old = db.prepare('SELECT id FROM tables WHERE touched_at < ? LIMIT ?').pluck();
  const deleteTable = db.prepare('DELETE FROM tables WHERE id = ?');
  const deleteBatches = db.prepare('DELETE FROM batches WHERE table_id = ?');
  const list = db.prepare(`SELECT id AS "table", touched_at AS touchedAt, wake_at AS wakeAt
    FROM tables WHERE id > ? ORDER BY id LIMIT ?`);

  return {
    append: (writes) =>
      inTransaction(db, () =>
        writes.map(({ table, index, text, times }) => {
          const stored = insert.run([table, index, text]).changes === 1;
          if (stored && times) setTimes.run([table, times.touchedAt, times.wakeAt]);
          return stored;
        }),
      ),
    read(cursors) {
      const logs = cursors.map((): StoredBatch[] => []);
      const rows = select.all([JSON.stringify(cursors)]) as (StoredBatch & { cursor: number })[];
      for (const { cursor, index, text } of rows) logs[cursor].push({ index, text });
      return logs;
    },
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
        const ids = old.all([before, limit]) as string[];
        for (const id of ids) {
          deleteTable.run([id]);
          deleteBatches.run([id]);
        }
        return ids.length;
      }),
    list: (after, limit) => list.all([after, limit]) as ReturnType<BlockingStore['list']>,
    close() {
      // So that the one file holds everything once the server has stopped.
      db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      db.close();
    },
  };
}
