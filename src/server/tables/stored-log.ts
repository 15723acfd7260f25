// One table's log in the store. It remembers the stamps that it has seen, and so knows when the store has lost any.
import { randomInt } from 'node:crypto';
import type { Loaded } from '../../room/dependencies.ts';
import type { Batch } from '../../room/events.ts';
import { foldBatch, loadState } from '../../room/fold.ts';
import type { RoomState } from '../../room/state.ts';
import type { Context } from '../context.ts';
import { loggedError } from '../log.ts';
import { noSuchTable, tableDamaged } from '../refusals.ts';
import { loggedId } from '../secrets.ts';
import { REMOVED, type StoredBatch, StoreFault, type TableTimes, UNSTAMPED } from '../store/store.ts';
import type { GroupedStore } from './grouped-store.ts';

/** A long log is replayed in parts, between which other tables are served. */
const BATCHES_AT_ONCE = 500;
/** More than the changes, decisions or lines of chat that any table has lost. */
const MORE_THAN_ANY_LOSS = 1_000_000;

export const stamped = (index: number, batch: Batch): StoredBatch => ({
  index,
  text: JSON.stringify(batch),
  stamp: randomInt(UNSTAMPED + 1, 2 ** 31),
});

/** The batch that resumes a table from `state`, when the batches after it cannot be read. */
export const resumingBatch = ({ seq, decision, chat }: RoomState, at: number): Batch => [
  {
    type: 'rewound',
    seq: seq + MORE_THAN_ANY_LOSS,
    decision: decision.number + MORE_THAN_ANY_LOSS,
    chatId: (chat.at(-1)?.id ?? 0) + MORE_THAN_ANY_LOSS,
    at,
  },
];

/** Changes `state`, which is undefined before a table's first batch. */
export function withBatch(state: RoomState | undefined, batch: Batch): RoomState {
  if (!state) return loadState([batch]);
  foldBatch(state, batch);
  return state;
}

export function parseBatch({ index, text }: StoredBatch, expected: number): Batch {
  if (index !== expected) throw new StoreFault('damaged', `batch ${expected} is missing`);
  try {
    return JSON.parse(text);
  } catch {
    throw new StoreFault('damaged', `batch ${index} is not JSON`);
  }
}

/** Whether rows begin with the last of the batches that have these stamps. */
const continues = ([first]: readonly StoredBatch[], stamps: readonly number[], length = stamps.length): boolean =>
  first?.index === length - 1 && first.stamp === stamps[length - 1];

export class StoredLog {
  readonly id: string;
  /** Whether the table was found to have been removed on purpose. */
  removed = false;
  private readonly services: Context & { readonly logs: GroupedStore };
  /** By index. */
  private stamps: number[] = [];

  constructor(id: string, services: Context & { readonly logs: GroupedStore }) {
    this.id = id;
    this.services = services;
  }

  hasSeen(index: number, stamp: number): boolean {
    return index < this.stamps.length && this.stamps[index] === stamp;
  }

  /** Whether the store holds more than has been seen, or less. */
  async hasChanged(): Promise<boolean> {
    const from = this.stamps.length - 1;
    const rows = await this.services.logs.read({ table: this.id, from, limit: 2 });
    return rows[0]?.index !== from || !rows.every(({ index, stamp }) => this.hasSeen(index, stamp));
  }

  /** The new batch's stamp; null if the store's log does not end as it was last seen to. */
  async append(index: number, batch: Batch, times: TableTimes | undefined): Promise<number | null> {
    const { text, stamp } = stamped(index, batch);
    const write = { table: this.id, index, text, stamp, follows: this.stamps[index - 1], times };
    if (!(await this.services.logs.append(write))) return null;
    this.stamps[index] = stamp;
    return stamp;
  }

  /** Implements `Journal.readFrom`. Throws `Refused` if the table is gone. */
  async readFrom(index: number): Promise<Batch[] | Loaded> {
    const rows = await this.services.logs.read({ table: this.id, from: index - 1 });
    if (!continues(rows, this.stamps, index)) {
      const loaded = await this.load();
      this.complain('The store has lost batches of a table, which goes back', { seen: index, stored: loaded.length });
      return loaded;
    }
    const batches = rows.slice(1).map((row, offset) => parseBatch(row, index + offset));
    for (const row of rows) this.stamps[row.index] = row.stamp;
    return batches;
  }

  /** Throws `Refused` if the table is gone or damaged, and `StoreFault` if the store is unavailable. */
  async load(): Promise<Loaded> {
    const loaded = await this.replay().catch((error) => {
      if (error instanceof StoreFault && error.kind !== 'damaged') throw error;
      this.complain('A table is damaged', { error: loggedError(error) });
      throw tableDamaged();
    });
    if (!loaded) throw noSuchTable();
    return loaded;
  }

  private async replay(): Promise<Loaded | null> {
    const stamps: number[] = [];
    let state: RoomState | undefined;
    for (let more = true; more; ) {
      const from = Math.max(0, stamps.length - 1);
      const rows = await this.services.logs.read({ table: this.id, from, limit: BATCHES_AT_ONCE });
      this.removed = rows[0]?.stamp === REMOVED;
      if (this.removed) return null;
      if (state && !continues(rows, stamps)) return this.replay();
      more = rows.length === BATCHES_AT_ONCE;
      for (const row of rows.slice(state ? 1 : 0)) {
        if (state && row.index > stamps.length && row.stamp === UNSTAMPED) {
          await this.closeGap(state, stamps.length);
          return this.replay();
        }
        state = withBatch(state, parseBatch(row, stamps.length));
        stamps.push(row.stamp);
      }
    }
    if (!state) return null;
    this.stamps = stamps;
    return { state, length: stamps.length };
  }

  /**
   * A server from before stamps could go on appending after its store was restored, which left a gap in the log. The
   * batches past such a gap can never be replayed. Any other gap is damage, which a backup may yet repair.
   */
  private async closeGap(state: RoomState, index: number): Promise<void> {
    const { logs, clock } = this.services;
    await logs.closeGap({ table: this.id, ...stamped(index, resumingBatch(state, clock.now())) });
    this.complain('The log of a table had a gap, and goes on from before it', { stored: index });
  }

  private complain(message: string, facts: object): void {
    this.services.log.error({ table: loggedId(this.id), ...facts }, message);
  }
}
