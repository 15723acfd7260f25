// The store as tables use it: one batch at a time, though the store gets them in groups.
import type { Batch } from '../../room/events.ts';
import type { Clock } from '../../room/surroundings.ts';
import { grouped } from '../store/grouped.ts';
import { type Alarm, type Cursor, type Store, type StoredBatch, StoreFault, type Write } from '../store/store.ts';

/** How far a table's recorded time of use may lag, which spares most moves a second write. */
export const TOUCH_MS = 3_600_000;

function parseBatches(rows: readonly StoredBatch[], from: number): Batch[] {
  return rows.map(({ index, text }, offset) => {
    if (index !== from + offset) throw new StoreFault('damaged', `batch ${from + offset} is missing`);
    try {
      return JSON.parse(text);
    } catch {
      throw new StoreFault('damaged', `batch ${index} is not JSON`);
    }
  });
}

export class TableLogs {
  readonly append: (write: Write) => Promise<boolean>;
  readonly setAlarm: (alarm: Alarm) => Promise<void>;
  /** Saves a table that is open from being deleted as old. It never rejects. */
  readonly keep: (table: string) => Promise<void>;
  private readonly readRows: (cursor: Cursor) => Promise<StoredBatch[]>;

  constructor(store: Store, clock: Clock) {
    this.append = grouped(store.append);
    this.setAlarm = grouped(store.setAlarms);
    this.keep = grouped((tables: string[]) => {
      const now = clock.now();
      return store.touch(tables, now - TOUCH_MS, now).catch(() => {});
    });
    this.readRows = grouped(store.read);
  }

  async read(table: string, from: number): Promise<Batch[]> {
    return parseBatches(await this.readRows({ table, from }), from);
  }
}
