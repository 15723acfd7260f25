// What a family's members are shown. Times are milliseconds since 1970, by the server's clock.
import type { GameRecord } from '../core/record.ts';
import type { DailyResult } from '../daily/result.ts';
import type { GameId, GameRules } from '../games/index.ts';
import type { Settings } from '../room/protocol.ts';
import type { GameNight } from './game-night.ts';

export const FAMILY_LIMITS = {
  members: 100,
  /** Members, and those who were removed or merged. */
  everMembers: 1000,
  games: 20_000,
  openTables: 50,
  livePads: 10,
  deviceRequests: 20,
  deviceRequestHours: 24,
  noticesKept: 50,
  gamesAPage: 20,
  chartPoints: 32,
} as const;

/** How many of a member's daily results are kept for each game. */
export const DAILY_DAYS_KEPT = 7;

export interface SharedResult extends DailyResult {
  readonly member: string;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly organiser: boolean;
  /** False for someone whom another member added, or who came with a table and has not claimed their place. */
  readonly hasDevice: boolean;
  /** Whether they have the family's socket open, on any server. */
  readonly here: boolean;
}

/** A device that asks to be let in as an existing member. */
export interface DeviceRequest {
  readonly id: string;
  readonly member: string;
  /** Four digits that the device shows too, so that an organiser can tell it from an impostor's. */
  readonly code: string;
  readonly at: number;
}

export type FamilyNoticeKind =
  | 'joined'
  | 'added'
  | 'approved'
  | 'renewed'
  | 'recovered'
  | 'renamed'
  | 'merged'
  | 'removed'
  | 'left'
  | 'promoted'
  | 'demoted'
  | 'link-replaced'
  | 'night-planned'
  | 'night-cancelled'
  | 'calendar-replaced'
  | 'struck'
  | 'restored'
  | 'corrected';

/** Something that the whole family should know. The names are as they were then. */
export interface FamilyNotice {
  readonly id: number;
  readonly at: number;
  readonly kind: FamilyNoticeKind;
  /** Who did it. Null for the server's host, and for someone who joined. */
  readonly by: string | null;
  /** Whom it is about. */
  readonly name?: string;
  /** Their name before they were renamed or merged. */
  readonly was?: string;
  /** The id of the finished game that it is about. */
  readonly game?: string;
}

/** The table that one tap makes. Its house rules are the family's for that game. */
export interface UsualGame extends Partial<Settings> {
  readonly game: GameId;
  readonly players: number;
}

/** Who sits, or sat, in a seat. */
export interface Player {
  readonly name: string;
  /** Null for a guest or a bot. */
  readonly member: string | null;
  /** The bot's level; null for a person. */
  readonly bot: string | null;
}

export interface OpenTable {
  readonly id: string;
  readonly game: GameId;
  readonly status: 'waiting' | 'playing';
  /** Null for an empty seat. */
  readonly seats: readonly (Player | null)[];
  readonly openedAt: number;
}

/** A score pad whose game is going on. */
export interface LivePad {
  readonly key: string;
  readonly game: GameId;
  readonly names: readonly string[];
  readonly scores: readonly number[];
  /** The round in play. */
  readonly round: number;
  /** When the server last heard of a change. */
  readonly at: number;
}

export interface PlayerResult extends Player {
  readonly score: number;
  /** Winnings less what was paid. Only in a game that is played for pennies. */
  readonly pennies?: number;
  /** Whether a bot made any of this person's moves. */
  readonly standIn: boolean;
}

/** A finished game's id is when it ended, and a hash of the table or pad that it came from. */
export const GAME_ID = /^\d{14}-[\da-f]{16}$/;
export const timeInId = (endedAt: number): string => `${Math.floor(endedAt)}`.padStart(14, '0');

export interface FinishedGame {
  /** Ids sort by when the games ended. */
  readonly id: string;
  readonly source: 'table' | 'pad';
  readonly game: GameId;
  readonly rules: GameRules;
  readonly endedAt: number;
  /** In the family's time zone. */
  readonly year: number;
  /** Finished rounds. */
  readonly rounds: number;
  readonly endedEarly: boolean;
  readonly seats: readonly PlayerResult[];
  /** Seats. They share the win equally. */
  readonly winners: readonly number[];
  /** A game that is struck out stays in the list, and counts for nothing. */
  readonly struck: boolean;
  /** Whether an organiser has changed its players or scores. Its record stays as it was played. */
  readonly corrected: boolean;
}

/** What a score sheet and a replay are made from. */
export interface GameDetail {
  /** Null for a game from a score pad. */
  readonly record: GameRecord | null;
  /** What the score pad kept. Null for a game from a table. */
  readonly pad: object | null;
}

/** How one member did against another, in the games that both played. */
export interface HeadToHead {
  readonly member: string;
  readonly ahead: number;
  readonly behind: number;
  readonly level: number;
}

/** A member's running totals after one of their games. */
export interface ChartPoint {
  readonly at: number;
  readonly played: number;
  readonly won: number;
  readonly pennies: number;
}

/** One member's figures in one game. */
export interface Standing {
  readonly game: GameId;
  readonly member: string;
  readonly name: string;
  readonly played: number;
  /** A shared win counts as its share. */
  readonly won: number;
  readonly averageScore: number;
  /** The sums of the games that they ended up, and down. Null in a game that has no pennies. */
  readonly penniesWon: number | null;
  readonly penniesLost: number | null;
  /** Wins in a row, shared or not: up to their latest game, and at best. */
  readonly streak: number;
  readonly bestStreak: number;
  /** How many of the games had a stand-in play for them, had a bot at the table, or ended early. */
  readonly withStandIn: number;
  readonly withBots: number;
  readonly endedEarly: number;
  readonly headToHead: readonly HeadToHead[];
  /** Evenly spaced among their games, oldest first. The last is their latest game. */
  readonly chart: readonly ChartPoint[];
}

/** A family as one member sees it. */
export interface FamilySnapshot {
  /** It never changes, and works with a member's token for as long as the family lasts. */
  readonly id: string;
  /** What lets a person join: the id, until an organiser replaces it. It always starts with the id. */
  readonly link: string;
  /** Names the family where the id must not be shown. It opens nothing. */
  readonly tag: string;
  /** Rises with every change, who is here aside. */
  readonly seq: number;
  readonly name: string;
  /** Decides which year a game belongs to. */
  readonly timeZone: string;
  /** The reader. */
  readonly member: string;
  readonly members: readonly Member[];
  readonly deviceRequests: readonly DeviceRequest[];
  /** Oldest first. */
  readonly notices: readonly FamilyNotice[];
  readonly usual: UsualGame | null;
  /** The house rules that the family has chosen, by game. */
  readonly rules: Readonly<Partial<Record<GameId, object>>>;
  readonly night: GameNight | null;
  /** Newest first, as are `pads`, `games` and `years`. */
  readonly tables: readonly OpenTable[];
  readonly pads: readonly LivePad[];
  readonly games: readonly FinishedGame[];
  /** How many finished games there are in all. */
  readonly gameCount: number;
  readonly years: readonly number[];
  /** For all time: by game, and then with the most wins first. */
  readonly standings: readonly Standing[];
  /** The daily results of the members who share theirs. Null unless the reader is one of them. */
  readonly daily: readonly SharedResult[] | null;
}

/** Why a family refuses, with the HTTP status of each. A bad name or token is refused as at a table. */
export const FAMILY_REFUSALS = {
  'bad-time-zone': 400,
  'bad-result': 400,
  'not-a-family-file': 400,
  'family-file-format': 400,
  'family-file-cut': 400,
  'bad-family-file': 400,
  'bad-night': 400,
  'not-organiser': 403,
  'not-approved-yet': 403,
  'link-replaced': 403,
  'no-such-family': 404,
  'no-such-member': 404,
  'no-such-game': 404,
  'no-such-night': 404,
  'no-such-request': 404,
  'no-such-import': 404,
  'family-full': 409,
  'too-many-games': 409,
  'too-many-tables': 409,
  'too-many-requests': 409,
  'name-taken': 409,
  'same-member': 409,
  'last-organiser': 409,
  'no-device': 409,
  'no-usual-game': 409,
  'has-family': 409,
  'nothing-to-claim': 409,
  'seat-removed': 409,
  'not-sharing': 409,
  'already-sent': 409,
} as const;
export type FamilyRefusalCode = keyof typeof FAMILY_REFUSALS;
