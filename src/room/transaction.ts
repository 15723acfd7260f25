import { bytesToHex } from '@noble/hashes/utils.js';
import { type Details, Refused, refusal } from '../core/refusal.ts';
import type { RoomEvent } from './events.ts';
import { chainLink, SECRET_BYTES } from './fair-deal.ts';
import { fold } from './fold.ts';
import type { RoomRefusalCode } from './refusals.ts';
import { type RoomState, statusOf } from './state.ts';

/** From a cryptographic generator. */
export type RandomBytes = (length: number) => Uint8Array;

/** What a decision may depend on besides the log. */
export interface TransactionContext {
  readonly now: number;
  /** Timers set before this were running while nobody could play, and start again. */
  readonly awakeSince: number;
  readonly randomBytes: RandomBytes;
  /** Throws `Refused` for a bot that may not sit here. */
  requireBot(room: RoomState, bot: string): void;
  /** How long a person has been gone; null while they are here. */
  goneFor(seat: number): number | null;
  /** Whether bots and clocks are waiting for someone to read a summary. */
  isHeld(room: RoomState): boolean;
}

/** A change that is made on a copy of the state. Nobody sees it until its events are stored. */
export class Transaction {
  readonly room: RoomState;
  readonly context: TransactionContext;
  readonly events: RoomEvent[] = [];

  constructor(room: RoomState, context: TransactionContext) {
    this.room = room;
    this.context = context;
  }

  emit(...events: RoomEvent[]): void {
    for (const event of events) {
      fold(this.room, event);
      this.events.push(event);
    }
  }
}

export function newChain(randomBytes: RandomBytes): RoomEvent {
  const root = bytesToHex(randomBytes(SECRET_BYTES));
  return { type: 'committed', root, commitment: chainLink(root, 0) };
}

export function refuse(code: RoomRefusalCode, message: string, details?: Details): never {
  throw new Refused(refusal(code, message, details));
}

export function requireWaiting(room: RoomState): void {
  if (statusOf(room) !== 'waiting') refuse('already-started', 'The game has already started');
}

export function requirePlaying(room: RoomState): void {
  if (statusOf(room) === 'waiting') refuse('not-started', 'The game has not started yet');
  if (statusOf(room) === 'over') refuse('table-over', 'The game is over');
}
