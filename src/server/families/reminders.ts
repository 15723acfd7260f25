// A table's log and its family cannot be saved together. So a reminder is stored before a change to one that the other
// must follow, and is deleted once it has. Any process can act on one, however often.
import { randomUUID } from 'node:crypto';
import type { Clock, Schedule } from '../../room/dependencies.ts';
import type { Batch, RoomEvent } from '../../room/events.ts';
import type { Room } from '../../room/room.ts';
import { statusOf } from '../../room/state.ts';
import type { DocumentChange, Documents } from '../store/documents.ts';

export const REMINDER_OWNERS = 'family-reminders/';

/** How long a reminder is left to the process that stored it. */
const GRACE_MS = 2000;
const SEATING: readonly RoomEvent['type'][] = ['set-up', 'seated', 'bot-seated', 'unseated', 'member'];

export interface Reminder {
  /** Null for a deleted family, whose other documents must go. */
  readonly table: string | null;
  /** How many batches the table has once the change is stored. */
  readonly length: number;
  readonly at: number;
}

export const reminder = (family: string, table: string | null, length: number, at: number): DocumentChange => ({
  owner: REMINDER_OWNERS + family,
  name: randomUUID(),
  text: JSON.stringify({ table, length, at } satisfies Reminder),
  dueAt: Math.ceil(at) + GRACE_MS,
});

export class Reminders {
  /** Called when a change that has a reminder has been stored. */
  onStored: (family: string) => void = () => {};
  private readonly store: Documents;
  private readonly clock: Clock;

  constructor(store: Documents, clock: Clock) {
    this.store = store;
    this.clock = clock;
  }

  async add(family: string, table: string, length: number): Promise<void> {
    await this.store.saveDocuments({ ...reminder(family, table, length, this.clock.now()), replaces: null });
  }

  /** Adds a reminder, and says so, if the batch that a family's table is about to store concerns the family. */
  async addFor(family: string, room: Room, batch: Batch, status: Schedule['status']): Promise<boolean> {
    if (status === statusOf(room.state) && !batch.some(({ type }) => SEATING.includes(type))) return false;
    await this.add(family, room.id, room.length + 1);
    return true;
  }
}
