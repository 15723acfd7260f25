// Calls people to their tables. It compares a table as it stands with the calls that were made, so any process can do
// it, any number of times. The calls are stored together with that list, which lets only one process make each.

import { Refused } from '../../core/refusal.ts';
import type { Clock } from '../../room/dependencies.ts';
import { earliest } from '../../room/earliest.ts';
import { isPerson } from '../../room/is-person.ts';
import type { Room } from '../../room/room.ts';
import { type CalledDevice, type RoomState, statusOf } from '../../room/state.ts';
import type { DocumentChange, Documents, StoredDocument } from '../store/documents.ts';
import { type Devices, KEPT_MS, ownerOf } from './devices.ts';
import { type CallChecks, queued } from './outbox.ts';
import { TABLES } from './owners.ts';
import { type Reason, reasonsFor, waitsFor } from './reasons.ts';

/** A device has one of these for each table that has called it, and may still be waiting. */
const CALLED_BY = 'called-by/';
const MOST_COUNTED = 30;

/** How often a person whom the table waits for is checked on while they look at it. */
const LOOK_AGAIN_MS = 10_000;
/** The least time between two calls of one kind. */
const REST_MS = 30_000;
/** How long a call with no deadline is worth showing. */
const LASTS_MS = 3 * 86_400_000;

/** By kind: the last reason that was dealt with, and when. */
type Made = Partial<Record<Reason['kind'], { readonly id: string; readonly at: number }>>;

interface Calls {
  readonly made: Record<string, Made>;
  /** When to review the table even if it has not changed. */
  readonly reviewAt: number | null;
}

const NO_CALLS = JSON.stringify({ made: {}, reviewAt: null } satisfies Calls);
const NOTHING = { text: null, dueAt: null, changes: [] };

const devicesAt = ({ seats }: RoomState): { seat: number; device: CalledDevice }[] =>
  seats.flatMap((occupant, seat) => occupant?.devices?.map((device) => ({ seat, device })) ?? []);

const seatOf = (room: RoomState, id: string) => devicesAt(room).find(({ device }) => device.id === id);

/** What to do for one device now. */
function decide(reasons: readonly Reason[], before: Made, isLooking: boolean, now: number) {
  const begun = reasons.filter(({ from }) => from <= now);
  const last = begun.at(-1);
  const later = reasons.find(({ from }) => from > now)?.from ?? null;
  function withDone(done: readonly Reason[]): Made {
    const made = { ...before };
    for (const { kind, id } of done) if (made[kind]?.id !== id) made[kind] = { id, at: now };
    return made;
  }
  if (!last || before[last.kind]?.id === last.id) return { made: before, reviewAt: later };
  if (isLooking) {
    const made = withDone(begun.filter(({ kind }) => kind === 'start'));
    return { made, reviewAt: last.kind === 'start' ? later : now + LOOK_AGAIN_MS };
  }
  const restedAt = (before[last.kind]?.at ?? 0) + REST_MS;
  if (restedAt > now) return { made: before, reviewAt: earliest(restedAt, later) };
  return { made: withDone(begun), reviewAt: later, call: last };
}

export class TableCalls implements CallChecks {
  private readonly store: Documents;
  private readonly devices: Devices;
  private readonly findRoom: (id: string) => Promise<Room>;
  private readonly clock: Clock;

  constructor(store: Documents, devices: Devices, findRoom: (id: string) => Promise<Room>, clock: Clock) {
    this.store = store;
    this.devices = devices;
    this.findRoom = findRoom;
    this.clock = clock;
  }

  async review(table: string): Promise<void> {
    for (const key = { owner: TABLES + table, name: 'calls' }; ; ) {
      // The table is read second, so it is no older than the one that the list was made from.
      const [replaces] = await this.store.readDocuments([key]);
      const room = await this.find(table);
      const { text, dueAt, changes } = await this.plan(room, JSON.parse(replaces ?? NO_CALLS));
      if (text === replaces || (await this.store.saveDocuments({ ...key, text, dueAt, replaces }, changes))) return;
    }
  }

  /** For a list that has come due. An old one is deleted without opening its table, which would count as a use. */
  async attend(document: StoredDocument): Promise<void> {
    const { reviewAt }: Calls = JSON.parse(document.text);
    if (reviewAt !== null) await this.review(document.owner.slice(TABLES.length));
    else await this.store.saveDocuments({ ...document, text: null, replaces: document.text });
  }

  async whenToSend(device: string, call: { table: string; id: string }): Promise<number | null> {
    const room = await this.find(call.table);
    const place = room && seatOf(room.state, device);
    if (!room || !place) return null;
    const reason = reasonsFor(room.state, place.seat, place.device, null).find(({ id }) => id === call.id);
    if (!reason) return null;
    if (!room.isLooking(place.seat)) return this.clock.now();
    // The call counts as made, so if it were dropped, someone who only glanced at the table would never get it.
    return reason.kind === 'start' ? null : this.clock.now() + LOOK_AGAIN_MS;
  }

  async countWaiting(device: string): Promise<number> {
    const tables = await this.store.listDocuments({ owner: ownerOf(device), prefix: CALLED_BY, limit: MOST_COUNTED });
    let count = 0;
    for (const document of tables) {
      const room = await this.find(document.name.slice(CALLED_BY.length));
      const place = room && seatOf(room.state, device);
      if (room && place && waitsFor(room.state, place.seat)) count++;
      else await this.store.saveDocuments({ ...document, text: null, replaces: document.text });
    }
    return count;
  }

  /** Null for a table that is gone or damaged. */
  private find(table: string): Promise<Room | null> {
    return this.findRoom(table).catch((error) => (error instanceof Refused ? null : Promise.reject(error)));
  }

  private async plan(room: Room | null, before: Calls) {
    const changes: DocumentChange[] = [];
    if (!room || statusOf(room.state) === 'over') return NOTHING;
    const { id: table, state } = room;
    const places = devicesAt(state);
    const devices = await this.devices.read(places.map(({ device }) => device.id));
    const now = this.clock.now();
    const made: Calls['made'] = {};
    let reviewAt: number | null = null;
    for (const [index, { seat, device }] of places.entries()) {
      const found = devices[index];
      if (!found || found.expired) continue;
      const reasons = reasonsFor(state, seat, device, found.subscription.quiet);
      const next = decide(reasons, before.made[device.id] ?? {}, room.isLooking(seat), now);
      made[device.id] = next.made;
      reviewAt = earliest(reviewAt, next.reviewAt);
      if (!next.call) continue;
      const { kind, id, until } = next.call;
      const names = state.seats.flatMap((other, at) => (isPerson(other) && at !== seat ? [other.name] : []));
      const message = { kind, link: `#/t/${table}`, game: state.setUp.game, names };
      changes.push(queued(device.id, { message, expiresAt: until ?? now + LASTS_MS, call: { table, id } }, now), {
        owner: ownerOf(device.id),
        name: CALLED_BY + table,
        text: JSON.stringify(id),
        dueAt: now + KEPT_MS,
      });
    }
    if (Object.keys(made).length === 0) return NOTHING;
    return { text: JSON.stringify({ made, reviewAt } satisfies Calls), dueAt: reviewAt ?? now + KEPT_MS, changes };
  }
}
