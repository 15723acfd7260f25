// How a family's messages travel between a server and its clients. docs/programmers/families.md tells it in words.
import type { Refusal } from '../core/refusal.ts';
import type { DailyResult } from '../daily/result.ts';
import type { PadGame } from '../pad/pad-game.ts';
import type { Settings } from '../room/protocol.ts';
import { type Repeatable, tablePath } from '../room/wire.ts';
import type { NightPlan } from './game-night.ts';
import type { FamilySnapshot, FinishedGame, GameDetail, Member, Standing } from './protocol.ts';

/** Relative to the page, so that a server can live under a sub-path. */
export const FAMILIES_PATH = 'api/families';

/** The page's address for a family's link. With a member's token it is that member's private link. */
export const familyAddress = (link: string, token?: string): string => `#/f/${link}${token ? `?member=${token}` : ''}`;

const ID_LENGTH = 26;

/** The family that a link leads to, whether or not it has been replaced. */
export const familyIdOf = (link: string): string => link.slice(0, ID_LENGTH);

/** The body of `POST api/families`, which answers with a `Membership`. */
export interface NewFamily extends Repeatable {
  readonly name: string;
  readonly founder: string;
  /** Such as `Europe/London`. The default is UTC. */
  readonly timeZone?: string;
  /** A finished table, and the founder's token there. It brings its people, its result and its set-up. */
  readonly table?: { readonly id: string; readonly token: string };
  /** In place of `table`. Its other people become members who have no device. */
  readonly deviceGame?: DeviceGame;
  readonly passphrase?: string | null;
}

/** A finished game that was played on one device. */
export interface DeviceGame {
  readonly record: unknown;
  /** By seat: the bot's level, or null for a person. */
  readonly bots: readonly (string | null)[];
  /** The founder's. */
  readonly seat: number;
  readonly endedAt: number;
}

export interface Membership {
  readonly id: string;
  readonly member: string;
  readonly token: string;
}

/** What is left out comes from the family's usual game, and its house rules for the game. */
export interface NewFamilyTable extends Partial<Settings> {
  readonly game?: string;
  readonly players?: number;
  readonly rules?: unknown;
}

/** What an organiser may change of a seat in a finished game. */
export interface SeatCorrection {
  readonly member?: string | null;
  readonly score?: number;
  readonly pennies?: number;
}

/** What a family has made of a score pad. */
export interface PadReceipt {
  /** The id of its game, once it has ended. */
  readonly game: string | null;
  readonly struck: boolean;
  /** False if the family keeps another version in place of the one that was sent. */
  readonly latest: boolean;
}

/** A change that has nothing to give back but the family's `seq` after it. */
interface Change<Body> {
  body: Body;
  answer: { seq: number };
}

/** Each is a POST to this path under its family. Any body may add a `requestId`. */
export interface FamilyPosts {
  // Anyone who has the link, which stands in the id's place.
  /** Joins as someone new. */
  members: { body: { name: string }; answer: Membership };
  /** Asks to be let in as a member. Until an organiser approves, the token is refused with `not-approved-yet`. */
  'device-requests': { body: { member: string }; answer: Membership & { code: string } };

  // Any member.
  tables: { body: NewFamilyTable; answer: { id: string; seat: number; token: string } };
  /** `device` is what subscribing to Web Push answered. */
  calls: Change<{ device: string; on?: boolean }>;
  /** Adds someone who has no device. */
  'add-member': { body: { name: string }; answer: { seq: number; member: string } };
  /** Gives the sender a new token, and so a new private link. Their other devices and links stop working. */
  'renew-token': { body: object; answer: Membership };
  /** `pad` is a game as a pad's file has it. `deleted` takes it off the family's page; a finished game stays. */
  pads: { body: { pad: object; deleted?: boolean }; answer: { seq: number } & PadReceipt };
  /** Turning it off removes the sender's results. */
  'share-daily': Change<{ on: boolean }>;
  /** `moves` are every seat's, as log entries. */
  daily: Change<DailyResult & { moves: string[] }>;
  'plan-night': Change<Pick<NightPlan, 'start'> & Partial<NightPlan>>;
  'cancel-night': Change<object>;
  'skip-night': Change<{ date: string; skipped: boolean }>;
  /** For the sender, unless `member` is given. Null takes a reply back. */
  reply: Change<{ date: string; coming: boolean | null; member?: string }>;

  // An organiser, or the member whom it concerns.
  'rename-member': Change<{ member: string; name: string }>;
  'remove-member': Change<{ member: string }>;
  deny: Change<{ request: string }>;
  /** Empties a waiting table, or ends its game early. It concerns the table's host. */
  'close-table': Change<{ table: string }>;

  // An organiser.
  /** `rules` replaces the house rules of the games that it names. */
  configure: Change<{
    name?: string;
    timeZone?: string;
    usual?: (Partial<Settings> & { game: string; players: number }) | null;
    rules?: Record<string, object | null | undefined>;
  }>;
  /** Lets the device in. The member's earlier tokens stop working, and their seats are reissued. */
  approve: Change<{ request: string }>;
  /** `into` keeps its name, and gains the other's games, devices, seats and role. */
  merge: Change<{ member: string; into: string }>;
  role: Change<{ member: string; organiser: boolean }>;
  strike: Change<{ game: string; struck: boolean }>;
  /** `seats` has an item for each seat. The engine decides who has then won. */
  correct: Change<{ game: string; seats: SeatCorrection[] }>;
  'replace-link': { body: object; answer: { seq: number; link: string } };
  'replace-calendar': Change<object>;
  delete: Change<object>;
}

/** Each is a GET of this path under its family. The family's own path gives a `FamilySnapshot`. */
export interface FamilyGets {
  /** For anyone who has the link. */
  invitation: { id: string; name: string; members: Pick<Member, 'id' | 'name'>[] };
  /** Newest first. `?before=ID` gives the page after that game; `next` is the id to ask with, if there are more. */
  games: { games: FinishedGame[]; next: string | null };
  [game: `games/${string}`]: FinishedGame & GameDetail;
  /** By its key. `game` is the id of its game, once it has ended. */
  [pad: `pads/${string}`]: { pad: PadGame; game: string | null };
  /** `?year=2026`, or for all time. */
  standings: { year: number | null; standings: Standing[] };
}

export const familyPath = (
  id: string,
  part?: keyof FamilyPosts | keyof FamilyGets | 'live' | 'export' | 'import',
): string => `${FAMILIES_PATH}/${encodeURIComponent(id)}${part ? `/${part}` : ''}`;

/** With a seat's token, GET gives a `TableFamily`, and POST claims the seat's member and gives a `Membership`. */
export const tableFamilyPath = (table: string): string => `${tablePath(table)}/family`;

/** The family that a table belongs to, or that was started from it. */
export interface TableFamily {
  readonly family: {
    readonly name: string;
    /** The `tag` of its snapshot, by which a member's device knows it. */
    readonly tag: string;
    /** The name of the member whom this seat's token can still claim. */
    readonly claim: string | null;
  } | null;
}

/**
 * What `live` sends, after a first message of `{ token }`. A heartbeat comes at once, every `HEARTBEAT_SECONDS`, and in
 * answer to `{ type: 'ping' }`. It closes as a table's socket does: 4401, 4403 and 4404 follow an `error`.
 */
export type FamilyMessage =
  | ({ readonly type: 'family' } & FamilySnapshot)
  | { readonly type: 'heartbeat'; readonly now: number }
  | { readonly type: 'error'; readonly status: number; readonly error: Refusal };
