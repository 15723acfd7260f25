// Acts on reminders: brings a family into step with its tables, and their seats into step with the family.
import type { Context } from '../context.ts';
import { loggedError } from '../log.ts';
import { isBug } from '../refusals.ts';
import { deleteDocuments, documentPages, eachOwner, type StoredDocument } from '../store/documents.ts';
import type { RoomCache } from '../tables/room-cache.ts';
import { missingCalls } from './calls.ts';
import type { FamilyStore } from './family-store.ts';
import { Queues } from './queues.ts';
import { REMINDER_OWNERS, type Reminder } from './reminders.ts';
import { revokedSeats, revokeSeats } from './seats.ts';
import { followTable, haveBatches, readHistory } from './table-logs.ts';

/** A change that has not been stored this long after its reminder never will be. */
const GIVE_UP_MS = 10 * 60_000;
const RETRY_MS = 10_000;
const REMINDERS_AT_ONCE = 100;

export class FollowUp {
  private readonly families: FamilyStore;
  private readonly rooms: RoomCache;
  private readonly context: Context;
  private readonly queues = new Queues();

  constructor(families: FamilyStore, rooms: RoomCache, context: Context) {
    this.families = families;
    this.rooms = rooms;
    this.context = context;
  }

  /** Does all that a family has been reminded of. */
  run(id: string): Promise<void> {
    return this.queues.run(id, async () => {
      for await (const page of documentPages(this.families.store, REMINDER_OWNERS + id)) await this.actOn(id, page);
    });
  }

  /** Never rejects. What fails keeps its reminder, and is tried again. */
  attempt(id: string): Promise<void> {
    return this.run(id).catch((error) => {
      if (isBug(error)) this.context.log.error({ error: loggedError(error) }, 'A job failed');
    });
  }

  /** Takes up what a process has left undone. */
  async runOverdue(): Promise<void> {
    const now = this.context.clock.now();
    const due = await this.families.store.claimDocuments(REMINDER_OWNERS, now, now + RETRY_MS, REMINDERS_AT_ONCE);
    for (const owner of new Set(due.map(({ owner }) => owner))) await this.attempt(owner.slice(REMINDER_OWNERS.length));
  }

  /** Call it before tables are deleted, and delete none if it rejects. */
  async runAll(): Promise<void> {
    for await (const owner of eachOwner(this.families.store, REMINDER_OWNERS)) {
      await this.run(owner.slice(REMINDER_OWNERS.length));
    }
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private async actOn(id: string, documents: StoredDocument[]): Promise<void> {
    const { store } = this.families;
    if (!(await this.families.find(id))) return this.families.removeRemains(id);
    const reminders = documents.map(({ text }): Reminder => JSON.parse(text));
    const stored = await haveBatches(
      store,
      reminders.map(({ table, length }) => ({ table: table ?? '', length: Math.max(1, length) })),
    );
    const now = this.context.clock.now();
    const isReady = (_: unknown, place: number): boolean => stored[place] || now - reminders[place].at > GIVE_UP_MS;
    for (const table of new Set(reminders.filter(isReady).flatMap(({ table }) => table ?? []))) {
      await this.follow(id, table);
    }
    await deleteDocuments(store, documents.filter(isReady));
  }

  private async follow(id: string, table: string): Promise<void> {
    // The table is read after the family, so that a process which saw an older table cannot save last.
    const { family, history } = await this.families.change(id, {}, async (change) => {
      const history = await readHistory(this.families.store, table);
      await followTable(change, table, history);
      return { family: change.family, history };
    });
    if (!history || revokedSeats(history.state, family).length + missingCalls(history.state, family).length === 0)
      return;
    await (await this.rooms.find(table)).change((tx) => {
      revokeSeats(tx, family);
      tx.emit(...missingCalls(tx.room, family));
    });
  }
}
