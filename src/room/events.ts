// What a room stores. Every later version must read these, so add to them but never change what one means.
import type { FixedDeal } from '../core/fixed-deal.ts';
import type { GameId, GameRules } from '../games/index.ts';
import type { Ask, NoticeKind, Orders, Settings } from './protocol.ts';

export const TABLE_FORMAT = 1;

export interface SetUp {
  readonly game: GameId;
  readonly players: number;
  /** The house rules that were asked for. The rest follow the player count if the table is resized. */
  readonly chosen: object;
  readonly rules: GameRules;
}

export interface Timer {
  readonly kind: 'offer' | 'turn';
  readonly setAt: number;
  readonly endsAt: number;
  /** Whether it has been lengthened to make up for downtime. */
  readonly madeUp?: true;
}

export type TakeBackEvent =
  | {
      readonly type: 'take-back-asked';
      readonly seat: number;
      readonly others: readonly number[];
      readonly endsAt: number | null;
    }
  | { readonly type: 'take-back-agreed'; readonly seat: number }
  | { readonly type: 'take-back-closed'; readonly granted: boolean; readonly at: number };

/** The member of a family who has a seat. A room keeps this for the server, and shows it to nobody. */
export interface SeatMember {
  readonly id: string;
  /** The family's `seq` when they were given the seat's token. */
  readonly since: number;
  /** With the member's own token, it gives the seat's. */
  readonly salt: string;
}

/** Events that only `seat` may learn of. They do not raise `seq`. */
export type PrivateEvent =
  /** An early answer to the open offer. `own` is false when the room gave it for the seat. */
  | { readonly type: 'answered'; readonly seat: number; readonly move: string; readonly own: boolean }
  | { readonly type: 'extended'; readonly seat: number; readonly endsAt: number }
  | { readonly type: 'asked'; readonly seat: number; readonly ask: Ask }
  /** A round's first offer, which this seat is not asked about, has come out from behind the summary. */
  | { readonly type: 'shown'; readonly seat: number; readonly at: number }
  | { readonly type: 'withdrew'; readonly seat: number }
  | { readonly type: 'calls'; readonly seat: number; readonly device: string; readonly on: boolean }
  | { readonly type: 'ordered'; readonly seat: number; readonly orders: Orders | null }
  /** The entry that follows is a buy by this seat's orders. */
  | { readonly type: 'order-filled'; readonly seat: number; readonly card: string }
  /** The command of this request was carried out, and its receipt named `seat`. */
  | { readonly type: 'handled'; readonly seat: number; readonly request: string };

export interface Created extends SetUp {
  readonly type: 'created';
  readonly format: typeof TABLE_FORMAT;
  readonly settings: Settings;
  /** For the bots and the room's delays; never for cards. */
  readonly seed: string;
  readonly undo: boolean;
  /** Log entries that the game starts from. */
  readonly prelude: readonly string[];
  /** Dealt in place of the room's own shuffles. */
  readonly deal?: FixedDeal;
}

export type RoomEvent =
  | Created
  | PrivateEvent
  | TakeBackEvent
  /** `from` gives, for each new seat, the old seat that moves there. */
  | ({ readonly type: 'set-up'; readonly from: readonly number[] } & SetUp)
  | { readonly type: 'settings'; readonly settings: Settings }
  | {
      readonly type: 'seated';
      readonly seat: number;
      readonly name: string;
      readonly key: string;
      readonly program?: true;
    }
  | { readonly type: 'bot-seated'; readonly seat: number; readonly name: string; readonly bot: string }
  | { readonly type: 'unseated'; readonly seat: number }
  | { readonly type: 'rekeyed'; readonly seat: number; readonly key: string }
  | { readonly type: 'stand-in'; readonly seat: number; readonly on: boolean }
  | { readonly type: 'host'; readonly seat: number | null }
  | { readonly type: 'said'; readonly seat: number; readonly kind: 'say' | 'react'; readonly text: string }
  | { readonly type: 'notice'; readonly seat: number; readonly kind: NoticeKind }
  /** `root` is the far end of a new hash chain. It is never shown before its round is over. */
  | { readonly type: 'committed'; readonly root: string; readonly commitment: string }
  | { readonly type: 'contributed'; readonly seat: number; readonly contribution: string }
  | { readonly type: 'started'; readonly at: number }
  /** A log entry. `own` marks a move that a person chose. */
  | { readonly type: 'entry'; readonly text: string; readonly at: number; readonly own?: true }
  | { readonly type: 'timer'; readonly timer: Timer | null }
  | { readonly type: 'undone'; readonly seat: number; readonly at: number }
  /**
   * The store lost the changes after this point. Clients have seen the numbers up to these, so they are not used again.
   */
  | {
      readonly type: 'rewound';
      readonly seq: number;
      readonly decision: number;
      readonly chatId: number;
      readonly at: number;
    }
  | { readonly type: 'ended' }
  /** The table is this family's. The id lets people join it, so it is never shown. */
  | { readonly type: 'family'; readonly id: string }
  | { readonly type: 'member'; readonly seat: number; readonly member: SeatMember }
  | { readonly type: 'rematch'; readonly id: string };

/** Events that are stored together or not at all. A table is a list of these. */
export type Batch = readonly RoomEvent[];

const PRIVATE: ReadonlySet<string> = new Set<PrivateEvent['type']>([
  'answered',
  'extended',
  'asked',
  'shown',
  'withdrew',
  'calls',
  'ordered',
  'order-filled',
  'handled',
]);

export const isPrivate = (event: RoomEvent): event is PrivateEvent => PRIVATE.has(event.type);
