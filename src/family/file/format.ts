// A family's exported file, and the pieces in which it is imported. Only what is listed here goes into one.
import type { GameRecord } from '../../core/record.ts';
import { type Details, Refused, refusal } from '../../core/refusal.ts';
import type { DailyResult } from '../../daily/result.ts';
import type { Repeatable } from '../../room/wire.ts';
import type { Family } from '../family.ts';
import type { NightPlan, StoredNight } from '../game-night.ts';
import { FAMILY_LIMITS, type FinishedGame } from '../protocol.ts';
import { FAMILIES_PATH, type Membership } from '../wire.ts';

export const FILE_KIND = 'potluck-family';
export const FILE_FORMAT = 1;

export const FILE_LIMITS = {
  /** The tables that are open when a family fills up still count. */
  games: FAMILY_LIMITS.games + FAMILY_LIMITS.openTables,
  /** Of one game, of all but the games, and of a request, in bytes. */
  largestPart: 2 * 1024 * 1024,
  /** A piece ends at either of these. Many proxies take no more than a megabyte. */
  pieceLength: 256 * 1024,
  pieceGames: 200,
} as const;

export interface FileMember {
  readonly id: string;
  readonly name: string;
  readonly organiser: boolean;
  readonly removed: boolean;
  /** Only for a member who shares their daily results. */
  readonly daily?: readonly DailyResult[];
}

/** All of the file but its `games`. */
export interface FileHead extends Pick<Family, 'name' | 'timeZone' | 'foundedAt' | 'usual' | 'rules'> {
  readonly kind: typeof FILE_KIND;
  readonly format: typeof FILE_FORMAT;
  readonly members: readonly FileMember[];
  readonly night: (NightPlan & Pick<StoredNight, 'skipped' | 'replies'>) | null;
}

/** The engine works out the rest of a `FinishedGame` from the record or the pad. */
export interface FileGame extends Pick<FinishedGame, 'id' | 'endedAt' | 'year' | 'seats' | 'struck' | 'corrected'> {
  readonly record?: GameRecord;
  readonly pad?: object;
  /** In their place, for a game whose record or pad was lost with a damaged store. */
  readonly lost?: Pick<FinishedGame, 'source' | 'game' | 'rules' | 'rounds' | 'endedEarly'>;
}

export const IMPORTS_PATH = `${FAMILIES_PATH}/imports`;

/** The body of `POST IMPORTS_PATH`, which answers with a `Membership` and its `ImportProgress`. */
export interface NewImport extends Repeatable {
  readonly family: object;
  /** How many will follow. */
  readonly games: number;
  /** The id of the member whom the importer becomes. */
  readonly member: string;
  readonly passphrase?: string | null;
}

/** The body of `POST import` under the family, with that token. `from` counts the games before these. */
export interface ImportPiece {
  readonly from: number;
  readonly games: readonly unknown[];
}

/** The family exists once it has `received` all its games. */
export interface ImportProgress {
  readonly received: number;
}

export type StartedImport = Membership & ImportProgress;

export const fileFault = (message: string, details?: Details): Refused =>
  new Refused(refusal('bad-family-file', message, details));
