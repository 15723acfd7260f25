// A family as it is stored, without its finished games. Every later version must read this.
import { type Details, Refused, refusal } from '../core/refusal.ts';
import type { DailyResult } from '../daily/result.ts';
import type { GameId } from '../games/index.ts';
import type { StoredNight } from './game-night.ts';
import {
  type DeviceRequest,
  FAMILY_LIMITS,
  type FamilyNotice,
  type FamilyRefusalCode,
  type LivePad,
  type OpenTable,
  type UsualGame,
} from './protocol.ts';

export const FAMILY_FORMAT = 1;

export interface StoredMember {
  readonly id: string;
  name: string;
  organiser: boolean;
  /** The hashes of their tokens. A merge can leave several. */
  keys: string[];
  /** The key of the seat that they came with, until its token claims this member. */
  claim?: string;
  /** The family's `seq` when their tokens were last revoked. A seat that they took before then must be reissued. */
  revokedAt: number;
  hasGames: boolean;
  /** Their latest daily results. Left out unless they have chosen to share them. */
  daily?: DailyResult[];
  /** Games and seats name members by id, so those who are removed or merged are kept. */
  removed?: true;
  mergedInto?: string;
}

/** A change is made in place, on a copy that is then saved whole. */
export interface Family {
  readonly format: typeof FAMILY_FORMAT;
  readonly id: string;
  link: string;
  seq: number;
  name: string;
  timeZone: string;
  readonly foundedAt: number;
  /** The table that it was started from. */
  readonly origin: string | null;
  members: StoredMember[];
  deviceRequests: (DeviceRequest & { readonly key: string })[];
  notices: FamilyNotice[];
  usual: UsualGame | null;
  rules: Partial<Record<GameId, object>>;
  tables: OpenTable[];
  pads?: LivePad[];
  night?: StoredNight;
  /** The secret in the calendar feed's address. */
  calendar?: string;
  /** The devices to notify, each with the hash of the token that asked. */
  called?: { readonly device: string; readonly key: string }[];
  gameCount: number;
  /** The id of the game that ended last; empty if there is none. */
  lastGame: string;
  years: number[];
  /** The latest requests that came with an id, and what each was answered. */
  handled: { readonly request: string; readonly answer: unknown }[];
}

/** A family that is being changed: when, and by whom. `by` is null for the server's host, and for a newcomer. */
export interface Act {
  readonly family: Family;
  readonly now: number;
  readonly by: StoredMember | null;
}

export function refuse(code: FamilyRefusalCode, message: string, details?: Details): never {
  throw new Refused(refusal(code, message, details));
}

export const newFamily = (given: Pick<Family, 'id' | 'name' | 'timeZone' | 'foundedAt' | 'origin'>): Family => ({
  format: FAMILY_FORMAT,
  ...given,
  link: given.id,
  seq: 0,
  members: [],
  deviceRequests: [],
  notices: [],
  usual: null,
  rules: {},
  tables: [],
  gameCount: 0,
  lastGame: '',
  years: [],
  handled: [],
});

export const currentMembers = ({ members }: Family): StoredMember[] =>
  members.filter(({ removed, mergedInto }) => !removed && !mergedInto);

/** Whom an id stands for after any merges, even if they have been removed. */
export function memberBehind({ members }: Family, id: string | null): StoredMember | undefined {
  const member = members.find((each) => each.id === id);
  return member?.mergedInto ? members.find((each) => each.id === member.mergedInto) : member;
}

/** A game or a table, with each seat's member named as they are after any merges. */
export const withMerges = <Seated extends Pick<OpenTable, 'seats'>>(family: Family, seated: Seated): Seated => ({
  ...seated,
  seats: seated.seats.map((seat) => seat && { ...seat, member: memberBehind(family, seat.member)?.id ?? null }),
});

export const requireMember = (family: Family, id: string): StoredMember =>
  currentMembers(family).find((each) => each.id === id) ?? refuse('no-such-member', 'This family has no such member');

export const memberWithKey = ({ members }: Family, key: string): StoredMember | undefined =>
  members.find(({ keys }) => keys.includes(key));

/** Refuses anyone but an organiser, the server's host, and the member whom it `concerns`. */
export function requireOrganiser({ by }: Pick<Act, 'by'>, concerns?: string | null): void {
  if (by && !by.organiser && by.id !== concerns) refuse('not-organiser', 'Only an organiser can do that');
}

export function requireLink(family: Family, link: string): void {
  if (link !== family.link) refuse('link-replaced', 'This link has been replaced. Ask the family for the new one');
}

export function announce({ family, now, by }: Act, notice: Omit<FamilyNotice, 'id' | 'at' | 'by'>): void {
  const id = (family.notices.at(-1)?.id ?? 0) + 1;
  const kept = family.notices.slice(1 - FAMILY_LIMITS.noticesKept);
  family.notices = [...kept, { id, at: now, by: by?.name ?? null, ...notice }];
}
