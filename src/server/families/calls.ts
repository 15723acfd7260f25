// The devices that members have asked to be notified on: of a table that opens, and at the tables where they sit.
import { type Family, memberBehind } from '../../family/family.ts';
import type { OpenTable } from '../../family/protocol.ts';
import type { RoomEvent } from '../../room/events.ts';
import { LIMITS } from '../../room/protocol.ts';
import { type RoomState, statusOf } from '../../room/state.ts';
import { type Invitation, queued } from '../push/outbox.ts';
import type { FamilyChange } from './family-change.ts';
import { reminder } from './reminders.ts';

/** Long enough to outlast a night's quiet hours. */
const INVITATION_MS = 24 * 3_600_000;

/** A device counts only while the token that asked for it is a member's. */
const calledWith = ({ called = [] }: Family, keys: readonly string[]) => called.filter(({ key }) => keys.includes(key));

export const isCalled = (family: Family, key: string, device: string): boolean =>
  calledWith(family, [key]).some((each) => each.device === device);

/** `key` is that of the token which asks. A member's latest few devices are kept. */
export function setCalled(change: FamilyChange, key: string, device: string, on: boolean): void {
  const { family, now } = change;
  const others = (family.called ?? []).filter((each) => each.device !== device);
  family.called = on ? [...others, { device, key }] : others;
  family.called = family.members.flatMap(({ keys }) => calledWith(family, keys).slice(-LIMITS.devicesPerSeat));
  if (on) for (const { id } of family.tables) change.write(reminder(family.id, id, 0, now));
}

/** The devices of the members who could still take a seat. */
function invitedTo(family: Family, { status, seats }: OpenTable): string[] {
  if (status !== 'waiting' || !seats.includes(null)) return [];
  const seated = seats.map((seat) => seat && memberBehind(family, seat.member));
  const keys = family.members.flatMap((member) => (seated.includes(member) ? [] : member.keys));
  return calledWith(family, keys).map(({ device }) => device);
}

/** The messages are saved with the change that lists the table, so only one process makes them. */
export function invite(change: FamilyChange, table: OpenTable): void {
  const { family, now } = change;
  const names = table.seats.flatMap((seat) => (seat?.bot === null ? [seat.name] : []));
  const outgoing = {
    message: { kind: 'opened', link: `#/t/${table.id}`, game: table.game, names },
    expiresAt: now + INVITATION_MS,
    invitation: { family: family.id, table: table.id },
  } as const;
  for (const device of invitedTo(family, table)) change.write(queued(device, outgoing, now));
}

export function isInvited(family: Family | null, device: string, { table }: Invitation): boolean {
  const open = family?.tables.find(({ id }) => id === table);
  return !!family && !!open && invitedTo(family, open).includes(device);
}

/** What it takes for a table to call its members' devices. */
export function missingCalls(room: RoomState, family: Family): RoomEvent[] {
  if (statusOf(room) === 'over') return [];
  return room.seats.flatMap((occupant, seat) => {
    // A seat that is newer than this reading of the family has a reminder of its own.
    if (!occupant?.member || occupant.key === null || occupant.member.since > family.seq) return [];
    return calledWith(family, memberBehind(family, occupant.member.id)?.keys ?? [])
      .filter(({ device }) => !occupant.devices?.some(({ id }) => id === device))
      .map(({ device }): RoomEvent => ({ type: 'calls', seat, device, on: true }));
  });
}
