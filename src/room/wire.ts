// How a room's messages travel between a server and its clients. docs/programmers/api.md tells it in words.
import type { Refusal } from '../core/refusal.ts';
import type { Command, Receipt, Settings, TableSnapshot } from './protocol.ts';
import type { Patch } from './wire-patch.ts';

export { applyPatch, makePatch, type Patch } from './wire-patch.ts';

/** Relative to the page, so that a server can live under a sub-path. */
export const TABLES_PATH = 'api/tables';

/**
 * Read with GET. `record` answers once the game is over; `rounds` is the record of the rounds that are finished, with
 * their proof, at any time after the start; `live` is the socket.
 */
export type TableResource = 'record' | 'rounds' | 'live';

/** Each command is a POST to this path under its table. The body is the command without its `type`. */
export const COMMAND_ROUTES = {
  sit: 'seats',
  'add-bot': 'seats',
  remove: 'remove',
  configure: 'configure',
  start: 'start',
  move: 'moves',
  extend: 'extend',
  ask: 'ask',
  orders: 'orders',
  withdraw: 'withdraw',
  'take-back': 'take-back',
  'answer-take-back': 'answer-take-back',
  chat: 'chat',
  contribute: 'contributions',
  'stand-in': 'stand-ins',
  return: 'return',
  leave: 'leave',
  'claim-host': 'claim-host',
  reissue: 'reissue',
  end: 'end',
  rematch: 'rematch',
} as const satisfies Record<WireCommand['type'], string>;

export const tablePath = (
  id: string,
  part?: TableResource | 'calls' | (typeof COMMAND_ROUTES)[WireCommand['type']],
): string => `${TABLES_PATH}/${encodeURIComponent(id)}${part ? `/${part}` : ''}`;

/** What any POST body or command may add, so that it is safe to send again when its answer is lost. */
export interface Repeatable {
  /** Random, and secret: a token that the answer gives is derived from it. */
  readonly requestId?: string;
}

/** The body of `POST api/tables`. The default pace is `instant`. */
export interface NewTable extends Partial<Settings>, Repeatable {
  readonly game: string;
  readonly players: number;
  readonly rules?: unknown;
  readonly name: string;
  /** The server's, if it has one. */
  readonly passphrase?: string | null;
}

export interface CreatedTable {
  readonly id: string;
  readonly seat: number;
  readonly token: string;
}

type WithoutSecrets<Each> = Each extends { type: 'undo' } ? never : Omit<Each, 'key' | 'id'>;

/** A room's command as a client sends it: the server makes up every key and table id. There is no undo online. */
export type WireCommand = WithoutSecrets<Command> & Repeatable;

/** `token` comes with `sit` and `reissue`; `id`, the table that follows, with `rematch`. */
export interface WireReceipt extends Receipt {
  readonly token?: string;
  readonly id?: string;
}

/** The body of every HTTP error. */
export interface ErrorBody {
  readonly error: Refusal;
}

/** Why a server refuses, besides a room's and a game's own reasons, with the HTTP status of each. */
export const SERVER_REFUSALS = {
  'bad-request': 400,
  'unknown-push-service': 400,
  'bad-passphrase': 401,
  'bad-origin': 403,
  'no-such-table': 404,
  'not-found': 404,
  'bad-code': 404,
  'message-too-large': 413,
  'too-fast': 429,
  'table-damaged': 500,
  'server-fault': 500,
  'storage-unavailable': 503,
  'storage-full': 507,
} as const;
export type ServerRefusalCode = keyof typeof SERVER_REFUSALS;

/** A socket's first message. */
export interface Hello {
  /** Left out by a spectator. */
  readonly token?: string;
  /** After the first `table`, get `changes` instead. */
  readonly changes?: boolean;
  /**
   * This client shows summaries, so bots and clocks wait for its `dismiss` (which it sends again after reconnecting).
   * It also gets a heartbeat at once, before the table, and then every `HEARTBEAT_SECONDS`.
   */
  readonly page?: boolean;
  /** The client connects again by itself, so a stand-in plays on. Without it, connecting takes the seat back. */
  readonly reconnect?: boolean;
  /** Fills the table's `events` and `earlierEvents`. They are long, so ask for `changes` too. */
  readonly events?: boolean;
}

export const HEARTBEAT_SECONDS = 10;

/** What may follow the hello. To sit, use HTTP, then connect again with the token. */
export type ClientMessage =
  /** Answered with the same `ref`. Without one, only a refusal is answered. */
  | (Exclude<WireCommand, { type: 'sit' }> & { readonly ref?: number | string })
  /** The summary of this round (0 for the cut) has been read. */
  | { readonly type: 'dismiss'; readonly round: number }
  /** Whether anyone can see the page. Someone who cannot is called when the table waits for them. */
  | { readonly type: 'look'; readonly looking: boolean }
  /** Asks for a heartbeat now. */
  | { readonly type: 'ping' };

export type ServerMessage =
  | ({ readonly type: 'table' } & TableSnapshot)
  /** To apply to the table as this socket last had it, without `type`. */
  | { readonly type: 'changes'; readonly patch: Patch }
  /** `now` is the server's clock, which deadlines are set by. */
  | { readonly type: 'heartbeat'; readonly now: number }
  /** Comes after the change that the command made. */
  | ({ readonly type: 'receipt'; readonly ref: number | string } & WireReceipt)
  | { readonly type: 'error'; readonly ref?: number | string; readonly status: number; readonly error: Refusal };

/**
 * A socket that cannot go on gets an `error` with no `ref`, and is closed with this plus the error's status: 4401 when
 * the token holds no seat (any more), 4404 when there is no such table. After any other close, connect again.
 */
export const CLOSE_CODE_BASE = 4000;
