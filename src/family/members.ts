// Who belongs to a family, and who organises it. Each function throws `Refused`.
import { readName } from '../room/input.ts';
import { distinctName } from '../room/names.ts';
import { latestResults } from './daily.ts';
import {
  type Act,
  announce,
  currentMembers,
  type Family,
  refuse,
  requireMember,
  requireOrganiser,
  type StoredMember,
} from './family.ts';
import { FAMILY_LIMITS } from './protocol.ts';

const namesBesides = (family: Family, member?: StoredMember): string[] =>
  currentMembers(family).flatMap((each) => (each === member ? [] : each.name));

function makeRoom(family: Family): void {
  const { members: most, everMembers } = FAMILY_LIMITS;
  if (currentMembers(family).length >= most) refuse('family-full', `A family can have ${most} members`, { most });
  if (family.members.length < everMembers) return;
  family.members = family.members.filter(({ removed, hasGames }) => !removed || hasGames);
  if (family.members.length >= everMembers) {
    refuse('family-full', `A family can have ${everMembers} members, past and present`, { most: everMembers });
  }
}

/** Always someone new: a second Sam becomes "Sam 2". */
export function addMember(family: Family, id: string, text: string, keys: string[]): StoredMember {
  const name = distinctName(readName(text), namesBesides(family));
  makeRoom(family);
  const member = { id, name, organiser: false, keys, revokedAt: 0, hasGames: false };
  family.members.push(member);
  return member;
}

export function renameMember(act: Act, id: string, text: string): void {
  requireOrganiser(act, id);
  const member = requireMember(act.family, id);
  const name = readName(text);
  if (distinctName(name, namesBesides(act.family, member)) !== name) {
    refuse('name-taken', 'Another member has that name');
  }
  if (name !== member.name) announce(act, { kind: 'renamed', name, was: member.name });
  member.name = name;
}

function requireAnotherOrganiser(family: Family, member: StoredMember): void {
  if (currentMembers(family).some((each) => each.organiser && each !== member)) return;
  refuse('last-organiser', 'A family needs an organiser. Pass the role on first');
}

export function setRole(act: Act, id: string, organiser: boolean): void {
  requireOrganiser(act);
  const member = requireMember(act.family, id);
  if (member.organiser === organiser) return;
  if (!organiser) requireAnotherOrganiser(act.family, member);
  else if (member.keys.length === 0) refuse('no-device', 'Someone who has no device cannot be an organiser');
  member.organiser = organiser;
  announce(act, { kind: organiser ? 'promoted' : 'demoted', name: member.name });
}

/** Takes away every way into a member's place, and every seat that they hold, but for these keys. */
export function replaceKeys(family: Family, member: StoredMember, keys: string[]): void {
  member.keys = keys;
  member.claim = undefined;
  for (const each of family.members) if (each === member || each.mergedInto === member.id) each.revokedAt = family.seq;
  family.deviceRequests = family.deviceRequests.filter((request) => request.member !== member.id);
}

/** Their finished games stay, and so do their standings. */
export function removeMember(act: Act, id: string): void {
  requireOrganiser(act, id);
  const member = requireMember(act.family, id);
  requireAnotherOrganiser(act.family, member);
  replaceKeys(act.family, member, []);
  member.removed = true;
  member.daily = undefined;
  member.organiser = false;
  announce(act, { kind: member === act.by ? 'left' : 'removed', name: member.name });
}

export function mergeMembers(act: Act, id: string, intoId: string): void {
  const { family } = act;
  requireOrganiser(act);
  const [member, into] = [requireMember(family, id), requireMember(family, intoId)];
  if (member === into) refuse('same-member', 'Choose two different members to merge');
  into.keys.push(...member.keys.splice(0));
  into.organiser ||= member.organiser;
  into.hasGames ||= member.hasGames;
  into.claim ??= member.claim;
  // The choice to share is that of the member who stays.
  into.daily &&= latestResults([...into.daily, ...(member.daily ?? [])]);
  member.daily = undefined;
  member.organiser = false;
  member.claim = undefined;
  for (const each of family.members) if (each === member || each.mergedInto === id) each.mergedInto = intoId;
  family.deviceRequests = family.deviceRequests.filter((request) => request.member !== id);
  announce(act, { kind: 'merged', name: into.name, was: member.name });
}
