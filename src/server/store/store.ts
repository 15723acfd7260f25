// What the server needs of a database. Every method takes a list, so that many tables share a round trip and a flush.
import type { Documents } from './documents.ts';

/** What is kept about a table beside its log. Times are milliseconds since 1970. */
export interface TableTimes {
  /** Roughly when it was last changed or open. Retention counts from here. */
  readonly touchedAt: number;
  /** When some process should check whether its bots or clocks have work; null if the table waits only for people. */
  readonly wakeAt: number | null;
}

/** The stamp of batches that were given none, as in a store of version 1. */
export const UNSTAMPED = 0;

/** The stamp of the empty first batch that is all that is left of a removed table. */
export const REMOVED = -1;

export interface StoredBatch {
  /** Its place in the table's log, from 0. */
  readonly index: number;
  /** JSON. */
  readonly text: string;
  /** A random number. A batch is stored only after the one that its writer saw, so this stands for the whole log so far. */
  readonly stamp: number;
}

export interface Write extends Omit<StoredBatch, 'stamp'> {
  readonly table: string;
  readonly stamp?: number;
  /** The stamp that the batch before it must have, from an earlier append. Left out for first batches and copies. */
  readonly follows?: number;
  /** Stored together with the batch, or not at all. A table's first batch must have them. */
  readonly times?: TableTimes;
}

export interface Cursor {
  readonly table: string;
  readonly from: number;
  /** The most batches to read. */
  readonly limit?: number;
}

/** Sets a table's `wakeAt`, unless its log has grown past `length` meanwhile. */
export interface Alarm {
  readonly table: string;
  readonly length: number;
  readonly wakeAt: number | null;
}

/** A topic is up to 50 ASCII characters. Any user of the database can read both parts, so they hold no secrets. */
export type Notice = readonly [topic: string, json: unknown];

/** Carries notices, in order, to the store's other processes that follow their topics. Any of them may be lost. */
export interface Channel {
  /** False only if no other process can have written to the store lately. */
  hasCompany(): boolean;
  /** Comes before the rest. `missed` is called when listening starts again after a break, with the same topics. */
  listen(hear: (...notice: Notice) => void, missed: () => void): Promise<void>;
  follow(topics: readonly string[]): Promise<void>;
  unfollow(topics: readonly string[]): Promise<void>;
  /** How many other processes follow each topic. One that has died may count for a while. */
  countOthers(topics: readonly string[]): Promise<number[]>;
  send(notices: readonly Notice[]): Promise<void>;
}

/** Its methods reject with `StoreFault`. */
export interface Store extends Documents {
  readonly channel: Channel;
  /**
   * Resolves once the writes are durable, with false for each whose index was taken or that does not follow what is
   * stored. When it rejects, either all or none of them were stored, and only reading tells which.
   */
  append(writes: readonly Write[]): Promise<boolean[]>;
  read(cursors: readonly Cursor[]): Promise<StoredBatch[][]>;
  /** Stores a batch if its index is free, and with that moves the later ones to negative indexes, where none reads them. */
  closeGap(write: Write): Promise<void>;
  setAlarms(alarms: readonly Alarm[]): Promise<void>;
  /** Tables whose `wakeAt` has come. It is postponed to `retryAt`, so each table goes to only one caller. */
  claimDue(now: number, retryAt: number, limit: number): Promise<string[]>;
  /** Updates `touchedAt` for those of these tables that were last touched before a time. */
  touch(tables: readonly string[], before: number, now: number): Promise<void>;
  /** Deletes tables last touched before a time, unless a clock of theirs ran past it, and counts them. */
  expire(before: number, limit: number): Promise<number>;
  /** Deletes a table, and leaves a `REMOVED` batch in its first place, so that no write can continue or remake it. */
  remove(table: string): Promise<void>;
  /** Writes about so many bytes as durably as a move, and leaves nothing behind. */
  probe(bytes: number): Promise<void>;
  /** In order of id, from the first after `after`. */
  list(after: string, limit: number): Promise<(TableTimes & { readonly table: string })[]>;
  /** Rejects if the store is damaged, where that can be found out. It may read the whole store. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export type FaultKind = 'unavailable' | 'full' | 'damaged';

export class StoreFault extends Error {
  override readonly name = 'StoreFault';
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
