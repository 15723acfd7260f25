import { readRecord } from '../core/read-record.ts';
import type { GameRecord } from '../core/record.ts';
import { findGame, type GameId, type GameRules } from './index.ts';

/** A record whose shape and house rules have been checked. */
export interface CheckedRecord extends GameRecord {
  readonly game: GameId;
  readonly rules: GameRules;
}

/** Checks parsed JSON as a record. Its log is checked by `replay`. Throws `Refused`. */
export const checkRecord = (value: unknown): CheckedRecord => readRecord(value, findGame) as CheckedRecord;
