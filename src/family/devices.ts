// How a device comes to be an existing member's. Each function throws `Refused`.
import {
  type Act,
  announce,
  type Family,
  refuse,
  requireMember,
  requireOrganiser,
  type StoredMember,
} from './family.ts';
import { replaceKeys } from './members.ts';
import { FAMILY_LIMITS } from './protocol.ts';

type StoredRequest = Family['deviceRequests'][number];

export const openRequests = ({ deviceRequests }: Family, now: number): StoredRequest[] =>
  deviceRequests.filter(({ at }) => now - at < FAMILY_LIMITS.deviceRequestHours * 3_600_000);

export function requestDevice({ family, now }: Act, request: Omit<StoredRequest, 'at'>): void {
  requireMember(family, request.member);
  const open = openRequests(family, now);
  const most = FAMILY_LIMITS.deviceRequests;
  if (open.length >= most) refuse('too-many-requests', `${most} devices are already waiting to be let in`, { most });
  family.deviceRequests = [...open, { ...request, at: now }];
}

const requireRequest = ({ family, now }: Act, id: string): StoredRequest =>
  openRequests(family, now).find((each) => each.id === id) ??
  refuse('no-such-request', 'That device is no longer waiting to be let in');

export function approveDevice(act: Act, id: string): void {
  requireOrganiser(act);
  const request = requireRequest(act, id);
  const member = requireMember(act.family, request.member);
  replaceKeys(act.family, member, [request.key]);
  announce(act, { kind: 'approved', name: member.name });
}

export function denyDevice(act: Act, id: string): void {
  const request = requireRequest(act, id);
  requireOrganiser(act, request.member);
  act.family.deviceRequests = act.family.deviceRequests.filter((each) => each !== request);
}

export function renewKey(act: Act, member: StoredMember, key: string): void {
  replaceKeys(act.family, member, [key]);
  announce(act, { kind: 'renewed', name: member.name });
}

/** For the server's host: the member gets a new key, and becomes an organiser. */
export function recoverMember(act: Act, id: string, key: string): void {
  const member = requireMember(act.family, id);
  replaceKeys(act.family, member, [key]);
  member.organiser = true;
  announce(act, { kind: 'recovered', name: member.name });
}

export const claimedBy = ({ members }: Family, seatKey: string): StoredMember | undefined =>
  members.find(({ claim }) => claim === seatKey);

/** A seat of the table that the family was started from claims its own member, once. */
export function claimMember(act: Act, seatKey: string, key: string): StoredMember {
  const member =
    claimedBy(act.family, seatKey) ??
    refuse(
      'nothing-to-claim',
      'This seat has no place in the family to claim. Use your private link, or ask an organiser',
    );
  member.keys.push(key);
  member.claim = undefined;
  announce(act, { kind: 'joined', name: member.name });
  return member;
}
