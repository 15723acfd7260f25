// Kept apart from the list of games, so that a page that opens no file does not load the code that reads one.
import { parseJsonFile } from '../core/json-file.ts';
import { type CheckedRecord, checkRecord } from './check-record.ts';

/** Reads a record from a file's bytes, its text, or parsed JSON. Its log is checked by `replay`. Throws `Refused`. */
export const openRecord = (source: unknown): CheckedRecord =>
  checkRecord(typeof source === 'string' || source instanceof Uint8Array ? parseJsonFile(source) : source);
