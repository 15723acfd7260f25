// The tables that this process has in memory. Any other is loaded when it is asked for.
import type { Batch } from '../../room/events.ts';
import type { Room } from '../../room/room.ts';
import { loggedError } from '../log.ts';
import { refused, tableDamaged } from '../refusals.ts';
import { isTableId, loggedId } from '../secrets.ts';
import { StoreFault } from '../store/store.ts';
import { HostedTable, type Services } from './hosted-table.ts';
import { isNobody, NOBODY, tagOf } from './peers.ts';

const noSuchTable = (): Error => refused('no-such-table', 'There is no such table. Check the link; it may also be old');

export class Hall {
  /** By tag. */
  private readonly tables = new Map<string, HostedTable>();
  private readonly loading = new Map<string, Promise<HostedTable>>();
  /** By tag: the length that other processes announced while the table was loading. */
  private readonly grownMeanwhile = new Map<string, number>();
  private readonly services: Services;
  private closed = false;

  constructor(services: Services) {
    this.services = services;
  }

  get open(): HostedTable[] {
    return [...this.tables.values()];
  }

  /** Joins the other processes, if the store has any. */
  async listen(missed: () => void): Promise<void> {
    await this.services.peers?.listen({
      grew: (tag, length) => {
        if (this.grownMeanwhile.has(tag)) this.grownMeanwhile.set(tag, length);
        void this.tables.get(tag)?.catchUpTo(length);
      },
      here: (tag, process, presence) => this.tables.get(tag)?.room.hearPresence(process, presence),
      asked: () => this.repeatPresence(),
      missed,
    });
  }

  /** Stores a new table, unless one has that id. */
  async create(id: string, opening: Batch): Promise<void> {
    const { clock, logs, log, metrics } = this.services;
    const times = { touchedAt: clock.now(), wakeAt: null };
    if (!(await logs.append({ table: id, index: 0, text: JSON.stringify(opening), times }))) return;
    metrics.tablesCreated.inc();
    log.info({ table: loggedId(id) }, 'Table created');
  }

  /** The room, with all that any process has acknowledged. Use it at once: only a watched room is sure to stay open. */
  async find(id: string): Promise<Room> {
    const known = this.tables.get(tagOf(id));
    const joinsLate = known !== undefined || this.loading.has(id);
    const table = known?.room.id === id ? known : await this.load(id);
    table.usedAt = this.services.clock.now();
    if (joinsLate && this.services.peers) await table.room.catchUp();
    return table.room;
  }

  /** Drops the tables that nobody has used since a time, and that have nothing to do for as long again. */
  async unloadIdle(milliseconds: number): Promise<void> {
    const now = this.services.clock.now();
    const alarms: Promise<void>[] = [];
    for (const [tag, table] of this.tables) {
      if (table.room.busy) table.usedAt = now;
      if (now - table.usedAt < milliseconds || (table.room.dueAt ?? Number.POSITIVE_INFINITY) < now + milliseconds) {
        continue;
      }
      alarms.push(table.setAlarm());
      table.close();
      this.tables.delete(tag);
    }
    this.services.metrics.tables.set(this.tables.size);
    await Promise.all(alarms);
  }

  repeatPresence(): void {
    for (const { room } of this.tables.values()) {
      if (!isNobody(room.presence())) this.services.peers?.tellPresence(room.id, room.presence());
    }
  }

  /** Bots' turns and deadlines are already in the store, for the next process to take up. */
  async close(): Promise<void> {
    const { peers } = this.services;
    this.closed = true;
    for (const table of this.tables.values()) {
      if (!isNobody(table.room.presence())) peers?.tellPresence(table.room.id, NOBODY);
      table.close();
    }
    this.tables.clear();
    await peers?.told;
  }

  private load(id: string): Promise<HostedTable> {
    if (!isTableId(id)) throw noSuchTable();
    let loaded = this.loading.get(id);
    if (!loaded) {
      this.grownMeanwhile.set(tagOf(id), 0);
      loaded = this.read(id).finally(() => {
        this.loading.delete(id);
        this.grownMeanwhile.delete(tagOf(id));
      });
      this.loading.set(id, loaded);
    }
    return loaded;
  }

  private async read(id: string): Promise<HostedTable> {
    const { logs, log, metrics } = this.services;
    let table: HostedTable | undefined;
    try {
      const batches = await logs.read(id, 0);
      if (this.closed) throw new StoreFault('unavailable', 'the server is stopping');
      if (batches.length > 0) table = new HostedTable(id, batches, this.services);
    } catch (error) {
      if (error instanceof StoreFault && error.kind !== 'damaged') throw error;
      log.error({ table: loggedId(id), error: loggedError(error) }, 'A table is damaged');
      throw tableDamaged();
    }
    if (!table) throw noSuchTable();
    this.tables.set(tagOf(id), table);
    metrics.tables.set(this.tables.size);
    void logs.keep(id);
    await table.room.settle();
    void table.catchUpTo(this.grownMeanwhile.get(tagOf(id)) ?? 0);
    return table;
  }
}
