// A room in memory, joined to the store, the bots and the other processes.
import { randomBytes } from 'node:crypto';
import type { Question } from '../../bots/index.ts';
import type { Batch } from '../../room/events.ts';
import { Room } from '../../room/room.ts';
import type { Bots, Outlook } from '../../room/surroundings.ts';
import type { Context } from '../context.ts';
import { loggedError } from '../log.ts';
import { loggedId } from '../secrets.ts';
import { StoreFault } from '../store/store.ts';
import type { Peers } from './peers.ts';
import { type TableLogs, TOUCH_MS } from './table-logs.ts';

/** How long after a table's work is due any process may take it up. Until then it is left to whoever has the table. */
const GRACE_MS = 5000;
/** How long a bot's move is left to the process that made the move before. Longer than a bot's slowest pause. */
const DEFERENCE_MS = 5000;

export interface Services extends Context {
  readonly logs: TableLogs;
  readonly bots: Bots;
  readonly peers: Peers | undefined;
  readonly awakeSince: number;
}

const wakeAtFor = (dueAt: number | null): number | null => (dueAt === null ? null : Math.ceil(dueAt) + GRACE_MS);

export class HostedTable {
  readonly room: Room;
  usedAt: number;
  private readonly id: string;
  private readonly services: Services;
  /** When this process last stored the table's times with no alarm among them. */
  private quietSince = Number.NEGATIVE_INFINITY;
  private wroteLast = true;
  private reading = false;
  private closed = false;
  private knownLength = 0;
  private stopDeferring: (() => void) | undefined;

  /** Throws if the batches are damaged. */
  constructor(id: string, batches: readonly Batch[], services: Services) {
    const { clock, bots, peers, awakeSince } = services;
    this.id = id;
    this.services = services;
    this.usedAt = clock.now();
    this.room = new Room(id, batches, {
      journal: {
        // Even a SQLite file, since a second server is easily started on the same folder.
        shared: true,
        append: (index, batch, outlook) => this.append(index, batch, outlook),
        readFrom: (index) => this.readFrom(index),
      },
      clock,
      randomBytes,
      bots: { check: (game, name) => bots.check(game, name), think: (question) => this.think(question) },
      awakeSince,
      onError: (error) => this.report(error),
      onPresence: () => peers?.tellPresence(id, this.room.presence()),
    });
    for (const [process, presence] of peers?.presencesAt(id) ?? []) this.room.hearPresence(process, presence);
  }

  /** Reads on, if the log is now known to be longer than the room has seen. */
  async catchUpTo(length: number): Promise<void> {
    this.knownLength = Math.max(this.knownLength, length);
    if (this.reading) return;
    this.reading = true;
    try {
      while (this.room.length < this.knownLength) {
        this.knownLength = 0;
        await this.room.catchUp();
      }
    } catch (error) {
      this.report(error);
    }
    this.reading = false;
  }

  /** Leaves word in the store of when the table next needs a process. */
  setAlarm(): Promise<void> {
    const { length, dueAt } = this.room;
    return this.services.logs.setAlarm({ table: this.id, length, wakeAt: wakeAtFor(dueAt) });
  }

  close(): void {
    this.closed = true;
    this.stopDeferring?.();
    this.room.close();
  }

  private async append(index: number, batch: Batch, { dueAt }: Outlook): Promise<boolean> {
    const { clock, logs, peers } = this.services;
    const now = clock.now();
    const worthStoring = dueAt !== null || now - this.quietSince > TOUCH_MS;
    const times = worthStoring ? { touchedAt: now, wakeAt: wakeAtFor(dueAt) } : undefined;
    if (!(await logs.append({ table: this.id, index, text: JSON.stringify(batch), times }))) return false;
    if (times) this.quietSince = dueAt === null ? now : Number.NEGATIVE_INFINITY;
    this.usedAt = now;
    this.wroteLast = true;
    peers?.tellGrowth(this.id, index + 1);
    return true;
  }

  private async readFrom(index: number): Promise<Batch[]> {
    const batches = await this.services.logs.read(this.id, index);
    if (batches.length > 0) this.wroteLast = false;
    return batches;
  }

  /** Every process that has the table would think the same thought, so all but one wait to see if it is needed. */
  private think(question: Question): Promise<string> {
    const { bots, clock, peers } = this.services;
    this.stopDeferring?.();
    if (this.wroteLast || !peers) return bots.think(question);
    return new Promise((resolve) => {
      this.stopDeferring = clock.after(DEFERENCE_MS, () => {
        const { view } = this.room.snapshot(null);
        // Otherwise the room has called this turn off, and wants no answer.
        if (view?.round === question.view.round && view.moves.length === question.view.moves.length) {
          resolve(bots.think(question));
        }
      });
    });
  }

  private report(error: unknown): void {
    // A stopping server cuts its bots short.
    if (this.closed) return;
    // An outage has been logged already, once for all the tables.
    if (error instanceof StoreFault && error.kind !== 'damaged') return;
    this.services.log.error({ table: loggedId(this.id), error: loggedError(error) }, 'A table could not go on');
  }
}
