// What the browser or the server must supply to run a room.
import type { AnyGame, GameView } from '../games/index.ts';
import type { OnlineCommands } from './commands.ts';
import type { Batch } from './events.ts';
import type { TableSnapshot } from './protocol.ts';
import type { RoomState } from './state.ts';
import type { RandomBytes } from './transaction.ts';

/** How a table stands after a batch, for a store that must find tables without loading them. */
export interface Schedule {
  readonly status: TableSnapshot['status'];
  /** When the table next needs loading even if nobody asks for it: for a bot's move or a deadline. */
  readonly dueAt: number | null;
}

/** A table's state after its first `length` batches. */
export interface Loaded {
  readonly state: RoomState;
  readonly length: number;
}

export interface Journal {
  /**
   * Whether other processes append too. The room then reads their batches before it refuses a command, or finds nothing
   * to do.
   */
  readonly shared?: boolean;
  /** Where a room that is given no batches starts: the journal has replayed them itself. */
  readonly loaded?: Loaded;
  /**
   * Resolves once the batch is durable, or with false if the journal does not end with the `index` batches that the
   * room has seen. A rejection may leave it stored or not.
   */
  append(index: number, batch: Batch, schedule: Schedule): Promise<boolean>;
  /** The batches that follow; or the whole table afresh, if the journal has lost any that the room has seen. */
  readFrom(index: number): Promise<readonly Batch[] | Loaded>;
}

export interface Clock {
  now(): number;
  /** Returns a function that cancels it. */
  after(milliseconds: number, act: () => void): () => void;
}

export interface Bots {
  /** Throws `Refused` for a bot that the host may not seat. */
  check(game: AnyGame, name: string): void;
  /** The move, in notation. */
  think(question: { readonly bot: string; readonly view: GameView; readonly seed: string }): Promise<string>;
}

export interface RoomDependencies {
  readonly journal: Journal;
  readonly clock: Clock;
  readonly randomBytes: RandomBytes;
  readonly bots: Bots;
  /** Left out for a game on one device. */
  readonly onlineCommands?: OnlineCommands;
  /** When this process started. Countdowns set before then start again. */
  readonly awakeSince: number;
  /** The longest that a page can hold bots and clocks up with a summary: a minute, unless given. */
  readonly longestHold?: number;
  /** Whether bots pause longer after a move that can be taken back. */
  readonly waitsForSlips?: boolean;
  /** Called when the room's own work, such as a bot's move, fails. The room tries again by itself. */
  onError(error: unknown): void;
  /** Called when `room.presence()` has changed, so that other processes can be told. */
  onPresence?(): void;
  /** Called after each change to a table that has devices to call. */
  onCallsChange?(): void;
}
