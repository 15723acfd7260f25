// Members' seats, as changes to a room. A seat's token is derived from its member's, so that it can be given back though
// neither is stored. Each function throws `Refused`.
import { type Family, memberBehind, refuse, type StoredMember } from '../../family/family.ts';
import { contribute } from '../../room/dealing.ts';
import type { SeatMember } from '../../room/events.ts';
import * as seating from '../../room/seating.ts';
import { type RoomState, type Seat, seatOfKey, statusOf } from '../../room/state.ts';
import type { Transaction } from '../../room/transaction.ts';
import { keyOf, newTableId, newToken } from '../secrets.ts';

/** A member, and the token that they came with. */
export interface Visitor {
  readonly family: Family;
  readonly member: StoredMember;
  readonly token: string;
}

type MembersSeat = Seat & { readonly member: SeatMember };

/** No token hashes to these keys. The first holds a seat for a device that has yet to ask for it. */
const heldFor = ({ salt }: SeatMember, deviceKey: string | undefined): string => `held ${salt} ${deviceKey}`;
const closedKey = ({ salt }: SeatMember): string => `closed ${salt}`;

export const seatToken = ({ salt }: SeatMember, token: string): string => newToken(`seat ${salt} ${token}`);

/** A new salt each time, so that a token which was revoked is never made again. */
export const seatMember = ({ seq }: Family, id: string): SeatMember => ({ id, since: seq, salt: newTableId() });

const membersSeats = ({ seats }: RoomState): [number, MembersSeat][] =>
  seats.flatMap((occupant, seat) => (occupant?.member ? [[seat, occupant as MembersSeat]] : []));

function takeSeat(tx: Transaction, { family, member, token }: Visitor): { seat: number; token: string } {
  const held = membersSeats(tx.room).filter(([, occupant]) => memberBehind(family, occupant.member.id) === member);
  for (const [seat, occupant] of held) {
    const given = seatToken(occupant.member, token);
    if (occupant.key === keyOf(given)) return { seat, token: given };
  }
  const sitter = seatMember(family, member.id);
  const given = seatToken(sitter, token);
  const key = keyOf(given);
  const [seat, occupant] = held[0] ?? [seating.sit(tx, member.name, key)];
  if (occupant?.replaced !== undefined)
    refuse('seat-removed', 'The host gave your seat to a bot, and can give it back');
  // The table was told when the seat was put by for this device.
  if (occupant && occupant.key === heldFor(occupant.member, keyOf(token))) tx.emit({ type: 'rekeyed', seat, key });
  else if (occupant) seating.reissue(tx, seat, key);
  tx.emit({ type: 'member', seat, member: sitter });
  return { seat, token: given };
}

/** Seats the member, or gives back their seat. One that another token holds is reissued, in sight of all. */
export function seatVisitor(tx: Transaction, visitor: Visitor, contribution?: string): { seat: number; token: string } {
  const wasFree = tx.room.seats.map((occupant) => occupant === null);
  const taken = takeSeat(tx, visitor);
  if (contribution !== undefined && wasFree[taken.seat]) contribute(tx, taken.seat, contribution);
  return taken;
}

/** The seats that were taken with a token which the family has since revoked. */
export const revokedSeats = (room: RoomState, family: Family): [number, MembersSeat][] =>
  statusOf(room) === 'over'
    ? []
    : membersSeats(room).filter(([, { key, member }]) => {
        // Someone unknown was removed long ago, unless they joined after the family was read.
        const revokedAt = family.members.find(({ id }) => id === member.id)?.revokedAt ?? family.seq + 1;
        return key !== null && key !== closedKey(member) && revokedAt > member.since;
      });

/** Reissues those seats for their members' new devices. Someone who was removed from the family leaves the table. */
export function revokeSeats(tx: Transaction, family: Family): void {
  for (const [seat, occupant] of revokedSeats(tx.room, family)) {
    const member = memberBehind(family, occupant.member.id);
    if (member && !member.removed) {
      const sitter = seatMember(family, member.id);
      seating.reissue(tx, seat, heldFor(sitter, member.keys[0]));
      tx.emit({ type: 'member', seat, member: sitter });
    } else {
      seating.leave(tx, seat);
      if (seatOfKey(tx.room, occupant.key) !== null)
        tx.emit({ type: 'rekeyed', seat, key: closedKey(occupant.member) });
    }
  }
}

/** Frees every person's seat before the start, or ends the game early. */
export function closeTable(tx: Transaction): void {
  const { room } = tx;
  if (statusOf(room) === 'playing') tx.emit({ type: 'notice', seat: room.host ?? 0, kind: 'ended' }, { type: 'ended' });
  if (statusOf(room) !== 'waiting') return;
  for (const [seat, occupant] of room.seats.entries()) if (occupant?.bot === null) seating.leave(tx, seat);
}
