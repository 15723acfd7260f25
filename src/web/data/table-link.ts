import type { ReadonlySignal } from '@preact/signals';
import type { GameRecord } from '../../core/record.ts';
import type { Command, Receipt, TableSnapshot } from '../../room/protocol.ts';

/** The page's link to a room, whether the room runs in this browser or on a server. */
export interface TableLink {
  /**
   * The table as each of this device's seats sees it: one snapshot for a lone player or a spectator, several when people
   * share the device. Empty until the first arrives.
   */
  readonly snapshots: ReadonlySignal<readonly TableSnapshot[]>;
  /** While false, the snapshots may be stale and must not be shown as live. */
  readonly live: ReadonlySignal<boolean>;
  /** One position with no game around it, as in a puzzle: nothing to catch up on, to remember or to give orders for. */
  readonly onePosition?: boolean;
  /** The room's clock, which deadlines are set by. */
  now(): number;
  /** Acts for one of this device's seats: the first, unless another is given. Rejects with `Refused`. */
  send(command: Command, seat?: number): Promise<Receipt>;
  /** Tells the room that the summary of this round (0 for the cut) has been read, so bots and clocks can go on. */
  dismiss(round: number): void;
  /** The record of the rounds that are finished. */
  record(): Promise<GameRecord>;
  close(): void;
}
