// What a room and its clients say to each other, whether the room runs in the browser or on a server.
import type { RankName } from '../core/card.ts';
import type { GameEvent, GameId, GameRules, GameView } from '../games/index.ts';

export const PACES = ['instant', 'brisk', 'relaxed', 'slow'] as const;
export type Pace = (typeof PACES)[number];

export const ASKS = ['always', 'if-useful', 'if-needed', 'not-this-round'] as const;
/** When a person wants to be asked about an offer. The room declines the rest for them, after a human-like delay. */
export type Ask = (typeof ASKS)[number];

/** Standing orders: the ranks that the room buys for a person this round, and how many more cards at most. */
export interface Orders {
  readonly buy: readonly RankName[];
  readonly most?: number;
}

export interface OrderedCard {
  readonly round: number;
  readonly card: string;
}

export const LIMITS = {
  nameLength: 40,
  chatLength: 200,
  chatKept: 50,
  requestsKept: 500,
  devicesPerSeat: 5,
  mostOrdered: 99,
  offerSeconds: { min: 0.01, max: 3600 },
  turnSeconds: { min: 1, max: 604_800 },
} as const;

export interface Settings {
  /** How long bots seem to think. At `slow` there is no offer countdown. */
  readonly pace: Pace;
  readonly offerSeconds: number | null;
  /** Whoever takes longer over a decision gets a stand-in until they move again. */
  readonly turnSeconds: number | null;
  /** Whether the page offers hints at this table. */
  readonly hints: boolean;
  /**
   * Whether people take their turns at different times. The table then waits only for the player on turn, and needs a
   * turn clock. It is left out when false.
   */
  readonly overDays?: boolean;
}

/** The turn clock over days, unless another is chosen. */
export const DAY_SECONDS = 86_400;

export interface SeatInfo {
  readonly name: string;
  /** The bot's level; null for a person or a program. */
  readonly bot: string | null;
  /** Whether whoever took the seat said that a program plays it. Left out when not. */
  readonly program?: true;
  /** Whether a bot is playing for this person until they return. */
  readonly standIn: boolean;
  /** Whether this person has a live connection. Bots count as connected. */
  readonly connected: boolean;
  /** For a bot that took over from a removed person: their name. `reissue` gives them the seat back. */
  readonly replaced?: string;
}

export type NoticeKind =
  | 'reissued'
  | 'removed'
  | 'left'
  | 'stand-in'
  | 'returned'
  | 'host'
  | 'ended'
  | 'rewound'
  | 'took-back'
  | 'move-stands';

/** A line of chat, or something the whole table should know. `name` is who spoke, or whom the notice is about (nobody, for `rewound`). */
export type ChatLine = { readonly id: number; readonly seat: number; readonly name: string } & (
  | { readonly kind: 'say' | 'react'; readonly text: string }
  | { readonly kind: NoticeKind }
);

/** A hash chain that the room has committed to, and the players' randomness that is mixed with its secrets. */
export interface Commitment {
  readonly commitment: string;
  /** One a seat; null where a seat gave none. */
  readonly contributions: readonly (string | null)[];
  /** Whether contributions are still taken: no card has been dealt from it yet. */
  readonly open: boolean;
}

/** A person's request to take back their last move. */
export interface TakeBackRequest {
  readonly prompt: string;
  readonly seat: number;
  readonly move: string;
  /** The seats that have yet to agree. */
  readonly waitingFor: readonly number[];
  /** Until when bots and clocks wait for them. Null if nothing waits, and the request stands until the next move. */
  readonly deadline: number | null;
}

/** A point in a game: a round, and how many of its events had happened. */
export interface GamePoint {
  readonly round: number;
  readonly events: number;
}

/** A table as one seat, or a spectator, sees it. Times are milliseconds since 1970, by the room's clock. */
export interface TableSnapshot {
  readonly id: string;
  /** Rises with every change that the whole table can see, who is here aside (`connected`, `reading`, `overdue`). */
  readonly seq: number;
  readonly status: 'waiting' | 'playing' | 'over';
  readonly game: GameId;
  readonly players: number;
  readonly rules: GameRules;
  readonly settings: Settings;
  /** Null for an empty seat. */
  readonly seats: readonly (SeatInfo | null)[];
  /** Null once every person has left. */
  readonly host: number | null;
  readonly chat: readonly ChatLine[];
  readonly commitments: readonly Commitment[];
  /** Once over: the winners, or the leaders if the host ended the game early (`view.over` is then false). */
  readonly winners: readonly number[];
  /** The id of the table that follows this one. The same tokens hold the same seats there. */
  readonly rematch: string | null;
  /** When the turn clock runs out for the seat to move. */
  readonly turnDeadline: number | null;
  /** The seats for which bots and clocks are waiting, because their pages still show the last round's summary. */
  readonly reading: readonly number[];
  /** Whether the table has waited so long for the person to move that the others should be offered a stand-in. */
  readonly overdue: boolean;
  readonly takeBack: TakeBackRequest | null;

  /** Null for a spectator. */
  readonly seat: number | null;
  readonly view: GameView | null;
  /** What has happened in the view's round, and in the one before, as this seat saw it. Empty unless asked for. */
  readonly events: readonly GameEvent[];
  readonly earlierEvents: readonly GameEvent[];
  /** Names the decision that this seat is being asked. */
  readonly prompt: string | null;
  readonly legal: readonly string[];
  /** When the open offer's countdown ends for this seat. */
  readonly deadline: number | null;
  /** This seat's early answer to the open offer, until the offer reaches it. */
  readonly answer: string | null;
  readonly ask: Ask;
  /** False while `ask` is only the room's default, which a page replaces with its own. */
  readonly askChosen: boolean;
  /** Whether the room is about to decline the open offer for this seat, because of `ask`. */
  readonly declining: boolean;
  readonly orders: Orders | null;
  /** Whether `orders` will buy the card on offer, unless this seat answers first. */
  readonly ordering: boolean;
  /** What this seat's orders have bought in the whole game, in order. */
  readonly boughtByOrder: readonly OrderedCard[];
  readonly canUndo: boolean;
  readonly canTakeBack: boolean;
  /** Over days: where the game stood after this person's last move on their own turn. */
  readonly lastTurn: GamePoint | null;
}

/** What a person can ask of a room. A `key` stands for a seat's secret: on a server, the hash of its token. */
export type Command =
  // Anyone, before the start.
  | {
      readonly type: 'sit';
      readonly name: string;
      readonly key: string;
      readonly contribution?: string;
      readonly program?: boolean;
    }
  // Any seat.
  | { readonly type: 'move'; readonly prompt: string; readonly move: string }
  /** Gives more time on the countdown. An offer that the room was about to decline is put to the seat instead. */
  | { readonly type: 'extend'; readonly prompt: string }
  | { readonly type: 'ask'; readonly ask: Ask }
  /** Replaces this seat's standing orders. An empty `buy` clears them. */
  | { readonly type: 'orders'; readonly buy: readonly string[]; readonly most?: number | null }
  /** Takes back an early answer that the offer has yet to reach. The seat is asked again. */
  | { readonly type: 'withdraw' }
  | { readonly type: 'chat'; readonly kind: 'say' | 'react'; readonly text: string }
  /** `contribution` is 64 hexadecimal digits. A seat gives one for each commitment. */
  | { readonly type: 'contribute'; readonly commitment: string; readonly contribution: string }
  /** For oneself; or, where there is no turn clock, for someone who is gone or has held the table up for a minute. */
  | { readonly type: 'stand-in'; readonly seat: number }
  /** Takes one's seat back from a stand-in. Opening the table or moving does so too. */
  | { readonly type: 'return' }
  /** Frees the seat before the start; leaves it to a stand-in afterwards. The host's role passes on. */
  | { readonly type: 'leave' }
  /** Takes over from a host who has been gone for a minute, unless their seat is safe. */
  | { readonly type: 'claim-host' }
  /** Names the table that follows. The first one named stands. */
  | { readonly type: 'rematch'; readonly id: string }
  /** Only in rooms that allow it. Takes back this seat's last real decision of the round. */
  | { readonly type: 'undo' }
  /** Only in rooms without undo. Asks the other people to let this seat take back the last move. */
  | { readonly type: 'take-back' }
  | { readonly type: 'answer-take-back'; readonly prompt: string; readonly agree: boolean }
  // The host.
  | { readonly type: 'add-bot'; readonly bot: string }
  /** Frees the seat before the start; gives it to a bot afterwards. */
  | { readonly type: 'remove'; readonly seat: number }
  /** After the start, only `settings` can change. Resizing keeps the house rules that were chosen. */
  | {
      readonly type: 'configure';
      readonly game?: string;
      readonly players?: number;
      readonly rules?: unknown;
      readonly settings?: Partial<Settings>;
    }
  | { readonly type: 'start' }
  | { readonly type: 'end' }
  /** Gives a person's seat a new key in sight of all. The old one stops working. A removed person gets the seat back. */
  | { readonly type: 'reissue'; readonly seat: number; readonly key: string };

/** A command's answer, given once it is safely stored. `seat` is the one it took or filled, or else the sender's. */
export interface Receipt {
  readonly seq: number;
  readonly seat: number;
}
