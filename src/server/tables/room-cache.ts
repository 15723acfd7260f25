// The tables that this process has in memory. Any other is loaded when it is asked for.
import type { Batch } from '../../room/events.ts';
import type { Room } from '../../room/room.ts';
import { waitAtMost } from '../clock.ts';
import { noSuchTable } from '../refusals.ts';
import { isTableId, loggedId } from '../secrets.ts';
import { StoreFault } from '../store/store.ts';
import { HostedTable, type Services, type TableNews } from './hosted-table.ts';
import { StoredLog, stamped } from './stored-log.ts';

/** How long a stopping server tries to tell the others that its people have gone. */
const LAST_NOTICES_MS = 1000;

/** Half of a table's id is long enough to be unique, and too short to open the table with. */
const topicOf = (id: string): string => `table ${id.slice(0, id.length / 2)}`;

export class RoomCache {
  /** Called when an open table turns out to be missing from the store. */
  onMissing: (id: string) => void = () => {};
  private readonly tables = new Map<string, HostedTable>();
  private readonly loading = new Map<string, Promise<HostedTable>>();
  private readonly services: Services;
  private closed = false;

  constructor(services: Services) {
    this.services = services;
  }

  get open(): HostedTable[] {
    return [...this.tables.values()];
  }

  /** Stores a new table, unless one has that id. */
  async create(id: string, opening: Batch): Promise<void> {
    const { clock, logs, log, metrics } = this.services;
    const times = { touchedAt: clock.now(), wakeAt: null };
    if (!(await logs.append({ table: id, ...stamped(0, opening), times }))) return;
    metrics.tablesCreated.inc();
    log.info({ table: loggedId(id) }, 'Table created');
  }

  /**
   * The room, with all that any process has acknowledged. Use it at once: only a watched room is sure to stay open. A
   * room that `willDo` is not checked against the store first, which suits a caller that only appends to it.
   */
  async find(id: string, willDo?: (room: Room) => boolean): Promise<Room> {
    const known = this.tables.get(id);
    const joinsLate = known !== undefined || this.loading.has(id);
    const table = known ?? (await this.load(id));
    table.usedAt = this.services.clock.now();
    const mayBeBehind = joinsLate && !willDo?.(table.room) && this.services.peers.hasCompany();
    if (table.missingSince !== null || mayBeBehind) await table.room.catchUp();
    return table.room;
  }

  /** Records that this address holds a seat at a table that `find` has just returned. */
  noteCaller(id: string, caller: string): void {
    const table = this.tables.get(id);
    if (table) table.caller = caller;
  }

  /** Drops the tables that nobody has used since a time, and that have nothing to do for as long again. */
  async unloadIdle(milliseconds: number): Promise<void> {
    const now = this.services.clock.now();
    const alarms: Promise<void>[] = [];
    for (const [id, table] of this.tables) {
      const { room, isSpare } = table;
      if (room.busy && !isSpare) table.usedAt = now;
      const dueSoon = !isSpare && (room.dueAt ?? Number.POSITIVE_INFINITY) < now + milliseconds;
      const neededAt = table.missingSince ?? (dueSoon ? now : table.usedAt);
      if (now - neededAt < milliseconds) continue;
      if (!isSpare) alarms.push(table.setAlarm());
      table.close();
      this.tables.delete(id);
    }
    this.services.metrics.tables.set(this.tables.size);
    await Promise.all(alarms);
  }

  repeatPresence(): void {
    for (const table of this.tables.values()) table.repeatPresence();
  }

  /** Bots' turns and deadlines are already in the store, for the next process to take up. */
  async close(): Promise<void> {
    this.closed = true;
    for (const table of this.tables.values()) table.close();
    this.tables.clear();
    await waitAtMost(LAST_NOTICES_MS, this.services.peers.told);
  }

  private load(id: string): Promise<HostedTable> {
    if (!isTableId(id)) throw noSuchTable();
    let loaded = this.loading.get(id);
    if (!loaded) {
      loaded = this.read(id).finally(() => this.loading.delete(id));
      this.loading.set(id, loaded);
    }
    return loaded;
  }

  private async read(id: string): Promise<HostedTable> {
    const { logs, metrics, peers } = this.services;
    const stored = new StoredLog(id, this.services);
    const loaded = await stored.load();
    // Those who hold the table answer with who is there and with their last batch, so nothing falls in between.
    const topic = await peers.follow<TableNews>(topicOf(id));
    if (this.closed) throw new StoreFault('unavailable', 'the server is stopping');
    const table = new HostedTable(stored, loaded, topic, this.services, () => this.onMissing(id));
    this.tables.set(id, table);
    metrics.tables.set(this.tables.size);
    void logs.keep(id);
    await table.room.settle();
    return table;
  }
}
