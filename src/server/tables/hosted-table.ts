// A room in memory, joined to the store, the bots and the other processes.
import { randomBytes } from 'node:crypto';
import type { Question } from '../../bots/index.ts';
import { isObject } from '../../core/is-object.ts';
import { Refused } from '../../core/refusal.ts';
import type { Presence } from '../../room/attendance.ts';
import type { Bots, Loaded, Schedule } from '../../room/dependencies.ts';
import type { Batch } from '../../room/events.ts';
import { onlineCommands } from '../../room/online-commands.ts';
import { Room } from '../../room/room.ts';
import type { Context } from '../context.ts';
import type { Reminders } from '../families/reminders.ts';
import { loggedError } from '../log.ts';
import { loggedId } from '../secrets.ts';
import { StoreFault } from '../store/store.ts';
import { type GroupedStore, TOUCH_MS } from './grouped-store.ts';
import type { Peers, Subscription } from './peers.ts';
import type { StoredLog } from './stored-log.ts';

/** How long after a table's work is due any process may take it up. Until then it is left to whoever has the table. */
const GRACE_MS = 5000;
/** How long a bot's move is left to the process that made the move before. Longer than a bot's slowest pause. */
const WAIT_FOR_LAST_WRITER_MS = 5000;

export interface Services extends Context {
  readonly logs: GroupedStore;
  readonly bots: Bots;
  readonly peers: Peers;
  readonly reminders: Reminders;
  readonly awakeSince: number;
  /** Says how long a bot's move must wait, to keep within this caller's limit. */
  bookBotMove(caller: string): number;
  /** Has a table looked over soon, for anyone who should be called to it. */
  reviewCalls(id: string): void;
}

/** What the processes that hold a table tell each other. */
export type TableNews = readonly ['grew', length: number, stamp: number] | readonly ['here', presence: Presence];

const NOBODY: Presence = { connected: [], active: [], dismissed: {} };
const isNobody = ({ connected, active }: Presence): boolean => connected.length + active.length === 0;
const isPresence = (value: unknown): value is Presence =>
  isObject(value) && Array.isArray(value.connected) && Array.isArray(value.active);

const wakeAtFor = (dueAt: number | null): number | null => (dueAt === null ? null : Math.ceil(dueAt) + GRACE_MS);

export class HostedTable {
  readonly room: Room;
  usedAt: number;
  /** The address that last used a seat here. The bots' moves count against it. */
  caller = 'unknown';
  /** Since when the store has lacked the table. It is kept for a while, since a restore may be under way. */
  missingSince: number | null = null;
  private readonly id: string;
  private readonly stored: StoredLog;
  private readonly topic: Subscription<TableNews>;
  private readonly onMissing: () => void;
  private readonly services: Services;
  /** When this process last stored the table's times with no alarm among them. */
  private quietSince = Number.NEGATIVE_INFINITY;
  private wroteLast = true;
  private lastAppend: TableNews | undefined;
  private reading = false;
  private closed = false;
  /** The latest batches that other processes have announced, which may not have been read yet. */
  private readonly announced: [length: number, stamp: number][] = [];
  private stopDeferring: (() => void) | undefined;

  constructor(
    stored: StoredLog,
    loaded: Loaded,
    topic: Subscription<TableNews>,
    services: Services,
    onMissing: () => void,
  ) {
    const { id } = stored;
    const { clock, bots, awakeSince } = services;
    this.id = id;
    this.stored = stored;
    this.topic = topic;
    this.onMissing = onMissing;
    this.services = services;
    this.usedAt = clock.now();
    this.room = new Room(id, [], {
      onlineCommands,
      journal: {
        shared: true,
        loaded,
        append: (index, batch, schedule) => this.append(index, batch, schedule),
        readFrom: (index) => this.readFrom(index),
      },
      clock,
      randomBytes,
      bots: { check: (game, name) => bots.check(game, name), think: (question) => this.think(question) },
      awakeSince,
      waitsForSlips: true,
      onError: (error) => this.report(error),
      onPresence: () => topic.tell(['here', this.room.presence()]),
      onCallsChange: () => services.reviewCalls(id),
    });
    if (loaded.state.hasCalls) services.reviewCalls(id);
    topic.listen({
      hear: (news, process) => this.hear(news, process),
      repeat: () => {
        if (this.lastAppend) topic.tell(this.lastAppend);
        this.repeatPresence();
      },
    });
  }

  /** Whether another process is running the table, and nobody watches it here. */
  get isSpare(): boolean {
    return this.topic.shared && !this.wroteLast && !this.room.watched;
  }

  repeatPresence(): void {
    if (!isNobody(this.room.presence())) this.topic.tell(['here', this.room.presence()]);
  }

  /**
   * Checks the store for unannounced changes: a process can die before its notice, and a store can be restored from a
   * backup.
   */
  async checkForChanges(): Promise<void> {
    if (await this.stored.hasChanged()) await this.catchUp();
  }

  /** Stores when the table next needs a process. */
  setAlarm(): Promise<void> {
    const { length, dueAt } = this.room;
    return this.services.logs.setAlarm({ table: this.id, length, wakeAt: wakeAtFor(dueAt) });
  }

  close(): void {
    this.closed = true;
    this.stopDeferring?.();
    if (!isNobody(this.room.presence())) this.topic.tell(['here', NOBODY]);
    this.topic.close();
    this.room.close();
  }

  private hear(news: TableNews, process: string): void {
    if (!Array.isArray(news)) return;
    if (news[0] === 'grew' && Number.isInteger(news[1])) void this.hearAppend(news[1], news[2]);
    else if (news[0] === 'here' && isPresence(news[1])) this.room.hearPresence(process, news[1]);
  }

  /** Reads the batch that another process has appended, unless the room has seen it. */
  private async hearAppend(length: number, stamp: number): Promise<void> {
    this.announced.push([length, stamp]);
    if (this.reading) return;
    this.reading = true;
    while (this.announced.splice(0).some(([length, stamp]) => !this.stored.hasSeen(length - 1, stamp))) {
      await this.catchUp();
    }
    this.reading = false;
  }

  private async append(index: number, batch: Batch, schedule: Schedule): Promise<boolean> {
    const { family } = this.room.state;
    const reminded =
      family !== null && (await this.services.reminders.addFor(family, this.room, batch, schedule.status));
    const now = this.services.clock.now();
    // The alarm is stored with the change, so if this process dies before it has called anyone, another takes over.
    const dueAt = this.room.state.hasCalls ? now : schedule.dueAt;
    const worthStoring = dueAt !== null || now - this.quietSince > TOUCH_MS;
    const times = worthStoring ? { touchedAt: now, wakeAt: wakeAtFor(dueAt) } : undefined;
    const stamp = await this.stored.append(index, batch, times);
    if (stamp === null) return false;
    if (times) this.quietSince = dueAt === null ? now : Number.NEGATIVE_INFINITY;
    this.usedAt = now;
    this.wroteLast = true;
    this.lastAppend = ['grew', index + 1, stamp];
    this.topic.tell(this.lastAppend);
    if (reminded) this.services.reminders.onStored(family);
    return true;
  }

  private catchUp(): Promise<void> {
    return this.room.catchUp().catch((error) => this.report(error));
  }

  private async readFrom(index: number): Promise<Batch[] | Loaded> {
    try {
      const news = await this.stored.readFrom(index);
      this.missingSince = null;
      if (news.length > 0) this.wroteLast = false;
      return news;
    } catch (error) {
      if (error instanceof Refused && error.code === 'no-such-table') this.noteMissing();
      throw error;
    }
  }

  private noteMissing(): void {
    if (this.missingSince !== null) return;
    this.missingSince = this.services.clock.now();
    const facts = { table: loggedId(this.id) };
    if (this.stored.removed) this.services.log.info(facts, 'An open table was removed');
    else this.services.log.error(facts, 'An open table is gone from the store');
    this.onMissing();
  }

  private async think(question: Question): Promise<string> {
    this.stopDeferring?.();
    // Every process that has the table would compute the same move, so all but the last writer wait to see if it is
    // needed.
    if (!this.wroteLast) await this.defer(WAIT_FOR_LAST_WRITER_MS, question);
    const wait = this.services.bookBotMove(this.caller);
    if (wait > 0) await this.defer(wait, question);
    return this.services.bots.think(question);
  }

  /** Never resolves if the game moves on meanwhile, since the room has then cancelled the bot's turn. */
  private defer(milliseconds: number, question: Question): Promise<void> {
    return new Promise((resolve) => {
      this.stopDeferring = this.services.clock.after(milliseconds, () => {
        const { view } = this.room.snapshot(null);
        if (view?.round === question.view.round && view.moves.length === question.view.moves.length) resolve();
      });
    });
  }

  private report(error: unknown): void {
    // Errors are expected once the table is closed or missing, since its bots are interrupted.
    if (this.closed || this.missingSince !== null) return;
    // An outage has been logged already, once for all the tables.
    if (error instanceof StoreFault && error.kind !== 'damaged') return;
    this.services.log.error({ table: loggedId(this.id), error: loggedError(error) }, 'A table could not go on');
  }
}
