// How a command fails: it throws, and `main.ts` prints the message, as JSON if that was asked for, and sets the status.
import { Refused } from '../core/refusal.ts';

/** Status 1: input that breaks the rules or cannot be read. A `Refused` is treated the same. */
export class Failure extends Error {
  readonly status: 1 | 2 = 1;
  readonly code: string;
  /** More fields for the JSON error. */
  readonly facts: object;

  constructor(code: string, message: string, facts: object = {}) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}

/** Status 2: the arguments or flags are wrong. */
export class WrongCall extends Failure {
  override readonly status = 2;

  constructor(message: string, code = 'wrong-call') {
    super(code, message);
  }
}

/** Runs code that checks arguments, so that what it refuses counts as a wrong call. */
export function checkingCall<Value>(check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refused ? new WrongCall(error.message, error.code) : error;
  }
}

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file of that name is already there',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file is too large for the disk',
  ENAMETOOLONG: 'the name is too long',
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | null)?.code;

/** The cause of any error in a few words, without a system call's name. */
export const causeOf = (error: unknown): string =>
  SYSTEM_FAULTS[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));

export interface ErrorReport {
  readonly entry: number | null;
  readonly code: string;
  readonly message: string;
  readonly file?: string;
}

/** The `error` of JSON output. */
export function reportOf(error: unknown): ErrorReport {
  if (error instanceof Refused) return { entry: error.entry, code: error.code, message: error.message };
  if (error instanceof Failure) return { entry: null, code: error.code, message: error.message, ...error.facts };
  return { entry: null, code: 'failed', message: causeOf(error) };
}

/** "game.json: entry 17: You don't have the 6 of clubs". */
export const describeError = ({ file, entry, message }: ErrorReport): string =>
  [file === '-' ? 'standard input' : file, entry !== null && `entry ${entry}`, message].filter(Boolean).join(': ');
