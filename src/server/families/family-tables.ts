// Opens a family's tables, and seats its members.
import { randomBytes } from 'node:crypto';
import { type Family, memberBehind, refuse, requireOrganiser } from '../../family/family.ts';
import { FAMILY_LIMITS } from '../../family/protocol.ts';
import { setUpOf } from '../../family/set-up.ts';
import type { NewFamilyTable } from '../../family/wire.ts';
import type { Batch, RoomEvent, SeatMember } from '../../room/events.ts';
import { openTable } from '../../room/opening.ts';
import type { Room } from '../../room/room.ts';
import type { CreatedTable, WireReceipt } from '../../room/wire.ts';
import { noSuchTable } from '../refusals.ts';
import { keyOf, newTableId } from '../secrets.ts';
import type { RoomCache } from '../tables/room-cache.ts';
import { readDocument } from './family-change.ts';
import { type FamilyStore, originKey } from './family-store.ts';
import type { FollowUp } from './follow-up.ts';
import { requireRoomForGame } from './games.ts';
import type { Reminders } from './reminders.ts';
import { closeTable, seatMember, seatToken, seatVisitor, type Visitor } from './seats.ts';
import { haveBatches } from './table-logs.ts';

/** The name of the document that has the members of the table that a family was started from, by seat. */
export const FOUNDERS = 'founders';

export class FamilyTables {
  private readonly families: FamilyStore;
  private readonly rooms: RoomCache;
  private readonly reminders: Reminders;
  private readonly followUp: FollowUp;

  constructor(families: FamilyStore, rooms: RoomCache, reminders: Reminders, followUp: FollowUp) {
    this.families = families;
    this.rooms = rooms;
    this.reminders = reminders;
    this.followUp = followUp;
  }

  /** The family that a table belongs to, or that was started from it. */
  async familyOf(room: Room): Promise<Family | null> {
    const own = room.state.family && (await this.families.find(room.state.family));
    if (own) return own;
    const [started] = await this.families.store.readDocuments([originKey(room.id)]);
    return started === null ? null : this.families.find(JSON.parse(started));
  }

  /** The family, without the tables that have expired or been removed. */
  async withoutMissing(family: Family): Promise<Family> {
    const firstBatches = family.tables.map(({ id }) => ({ table: id, length: 1 }));
    const there = await haveBatches(this.families.store, firstBatches);
    const missing = family.tables.filter((_, place) => !there[place]).map(({ id }) => id);
    if (missing.length === 0) return family;
    return this.families.change(family.id, {}, (change) => {
      change.family.tables = change.family.tables.filter(({ id }) => !missing.includes(id));
      return change.family;
    });
  }

  /** The member is its host, in seat 0. `request` is from `requestOf`. */
  async open(visitor: Visitor, asked: NewFamilyTable, request?: string): Promise<CreatedTable> {
    const { family, member, token } = visitor;
    const id = newTableId(request);
    const [exists] = await haveBatches(this.families.store, [{ table: id, length: 1 }]);
    if (exists) {
      const { seat, token } = await this.seat(await this.rooms.find(id), visitor);
      return { id, seat, token };
    }
    const most = FAMILY_LIMITS.openTables;
    if (family.tables.length >= most && (await this.withoutMissing(family)).tables.length >= most) {
      refuse('too-many-tables', `A family can have ${most} tables open. Close one first`, { most });
    }
    // The salt comes from the id, so that two copies of one request give the same token.
    const sitter = { ...seatMember(family, member.id), salt: newTableId(id) };
    const given = seatToken(sitter, token);
    const seats = [{ name: member.name, key: keyOf(given) }];
    await this.create(family, id, openTable({ ...setUpOf(family, asked), seats }, randomBytes), [sitter]);
    return { id, seat: 0, token: given };
  }

  async seat(room: Room, visitor: Visitor, contribution?: string): Promise<Required<Omit<WireReceipt, 'id'>>> {
    const { result, seq } = await room.change((tx) => seatVisitor(tx, visitor, contribution));
    await this.followUp.attempt(visitor.family.id);
    return { seq, ...result };
  }

  /** Stores the table that follows `room`. It is the family's, if `room` has one. */
  async openRematch(room: Room, id: string, opening: Batch): Promise<void> {
    const { state } = room;
    const family = state.rematch === null ? await this.familyOf(room) : null;
    if (!family) return this.rooms.create(id, opening);
    const founders =
      family.origin === room.id ? await readDocument<SeatMember[]>(this.families.store, family.id, FOUNDERS) : null;
    await this.create(family, id, opening, founders ?? state.seats.map((seat) => seat?.member));
  }

  async close({ family, member }: Visitor, table: string): Promise<void> {
    if (!family.tables.some(({ id }) => id === table)) throw noSuchTable();
    await (await this.rooms.find(table)).change((tx) => {
      const { seats, host } = tx.room;
      requireOrganiser({ by: member }, memberBehind(family, seats[host ?? -1]?.member?.id ?? null)?.id);
      closeTable(tx);
    });
    await this.followUp.attempt(family.id);
  }

  private async create(family: Family, id: string, opening: Batch, members: (SeatMember | undefined)[]): Promise<void> {
    requireRoomForGame(family);
    const seated = opening.flatMap((event): RoomEvent[] => {
      const member = event.type === 'seated' && members[event.seat];
      return member ? [{ type: 'member', seat: event.seat, member }] : [];
    });
    await this.reminders.add(family.id, id, 1);
    await this.rooms.create(id, [...opening, { type: 'family', id: family.id }, ...seated]);
    await this.followUp.attempt(family.id);
  }
}
