import type { FixedDeal } from '../core/fixed-deal.ts';
import type { State } from '../core/game.ts';
import type { LinkedList } from '../core/linked-list.ts';
import { type AnyGame, findGame, type GameEvent } from '../games/index.ts';
import type { AskSetting } from './auto-decline.ts';
import type { Created, SeatMember, SetUp, Timer } from './events.ts';
import type { ChatLine, GamePoint, OrderedCard, Settings, TableSnapshot, TakeBackRequest } from './protocol.ts';
import type { GivenOrders } from './standing-orders.ts';
import type { UndoPoints } from './undo.ts';

export interface CalledDevice {
  readonly id: string;
  /** Whether it asked before the start, and so is told of that. */
  readonly sinceLobby: boolean;
}

export interface Seat extends AskSetting {
  readonly name: string;
  /** Null for a bot. */
  readonly key: string | null;
  readonly bot: string | null;
  /** It outlasts a removal, so that a seat which is given back is a program's again. */
  readonly program?: true;
  readonly standIn: boolean;
  /** The name of the person whom the host removed for this bot. */
  readonly replaced?: string;
  /** Whether `ask` was chosen, and is not just the default. */
  readonly askChosen: boolean;
  readonly orders: GivenOrders | null;
  readonly lastTurn?: GamePoint;
  readonly member?: SeatMember;
  readonly devices?: readonly CalledDevice[];
  /** By chain. */
  readonly contributions: readonly (string | undefined)[];
}

export interface Chain {
  readonly root: string;
  readonly commitment: string;
}

/** The game on the table. */
export interface StartedGame {
  readonly state: State;
  log: LinkedList<string>;
  /** The log as far as the last finished round. */
  published: LinkedList<string>;
  /** What the engine has reported of the round on the table, and of the one before. */
  events: LinkedList<GameEvent>;
  earlierEvents: LinkedList<GameEvent>;
  /** The latest round that cards were shuffled for, and how many shuffles it has had. */
  dealt: number;
  shuffles: number;
  /** By seat. It is kept with the game, so that it goes back when the game does. */
  boughtByOrder: readonly (readonly OrderedCard[] | undefined)[];
}

export interface EarlyAnswer {
  readonly move: string;
  readonly own: boolean;
  /** Whether the person gave it while a stand-in had their seat, and so means to take it back. */
  readonly returns: boolean;
}

/** What has happened since the players were asked for the current decision. */
export interface Decision {
  /** Never reused, even after an undo. All the seats that an offer reaches share one. */
  readonly number: number;
  readonly since: number;
  /** Whether the offer has gone past the first seat that it reached. */
  readonly passedOn?: true;
  /** By seat: when a round's first offer came out from behind the summary. */
  readonly shown?: readonly (number | undefined)[];
  /** By seat: early answers that the offer has yet to reach. */
  readonly early: readonly (EarlyAnswer | undefined)[];
  /** By seat: when an extended countdown ends. */
  readonly extensions: readonly (number | undefined)[];
}

export interface Answer {
  readonly decision: number;
  readonly seat: number;
  /** Null for an answer that was withdrawn. */
  readonly move: string | null;
}

/** The log's last entry, while it is a person's move that could be taken back. */
export interface LastMove {
  readonly seat: number;
  readonly move: unknown;
  readonly eventsBefore: LinkedList<GameEvent>;
  readonly asked?: true;
}

/** A table's state after its stored events. Only `started` is changed in place; every other part is replaced. */
export interface RoomState {
  seq: number;
  setUp: SetUp;
  game: AnyGame;
  settings: Settings;
  readonly seed: string;
  prelude: readonly string[];
  readonly deal: FixedDeal | undefined;
  seats: readonly (Seat | null)[];
  host: number | null;
  chat: readonly ChatLine[];
  chains: readonly Chain[];
  started: StartedGame | null;
  decision: Decision;
  movedAt: number;
  /** The summary that pages show at the start of this round (0 for the cut), and since when. */
  summary: { readonly round: number; readonly since: number } | null;
  timer: Timer | null;
  /** Every answer that a person gave, so that a repeated one is recognised. */
  answers: LinkedList<Answer>;
  /** The latest commands that came with a request id, for the same reason. */
  handled: readonly { readonly request: string; readonly seat: number }[];
  readonly allowsUndo: boolean;
  undoPoints: UndoPoints<StartedGame>;
  lastMove: LastMove | null;
  takeBack: TakeBackRequest | null;
  /** The requests of the latest round that had any. */
  takeBacksAsked: readonly { readonly seat: number; readonly round: number }[];
  /** Whether any device has ever asked to be called here. */
  hasCalls: boolean;
  endedEarly: boolean;
  rematch: string | null;
  family: string | null;
}

/** A stored set-up lacks the house rules that were added after it was made. */
export const completeSetUp = ({ game, players, chosen, rules }: SetUp): SetUp => ({
  game,
  players,
  chosen,
  rules: findGame(game).resolveRules(players, rules) as SetUp['rules'],
});

export const createState = ({ settings, seed, undo, prelude, deal, ...setUp }: Created): RoomState => ({
  seq: 0,
  setUp: completeSetUp(setUp),
  game: findGame(setUp.game),
  settings,
  seed,
  prelude,
  deal,
  seats: Array.from({ length: setUp.players }, () => null),
  host: null,
  chat: [],
  chains: [],
  started: null,
  decision: { number: 0, since: 0, early: [], extensions: [] },
  movedAt: 0,
  summary: null,
  timer: null,
  answers: null,
  handled: [],
  allowsUndo: undo,
  undoPoints: null,
  lastMove: null,
  takeBack: null,
  takeBacksAsked: [],
  hasCalls: false,
  endedEarly: false,
  rematch: null,
  family: null,
});

export const copyStarted = (game: AnyGame, started: StartedGame): StartedGame => ({
  state: game.clone(started.state),
  log: started.log,
  published: started.published,
  events: started.events,
  earlierEvents: started.earlierEvents,
  dealt: started.dealt,
  shuffles: started.shuffles,
  boughtByOrder: started.boughtByOrder,
});

/** Takes the same time however long the game has been. Naming each field is faster than a spread of so many. */
export const copyState = (room: RoomState): RoomState => ({
  seq: room.seq,
  setUp: room.setUp,
  game: room.game,
  settings: room.settings,
  seed: room.seed,
  prelude: room.prelude,
  deal: room.deal,
  seats: room.seats,
  host: room.host,
  chat: room.chat,
  chains: room.chains,
  started: room.started && copyStarted(room.game, room.started),
  decision: room.decision,
  movedAt: room.movedAt,
  summary: room.summary,
  timer: room.timer,
  answers: room.answers,
  handled: room.handled,
  allowsUndo: room.allowsUndo,
  undoPoints: room.undoPoints,
  lastMove: room.lastMove,
  takeBack: room.takeBack,
  takeBacksAsked: room.takeBacksAsked,
  endedEarly: room.endedEarly,
  rematch: room.rematch,
  family: room.family,
  hasCalls: room.hasCalls,
});

export function statusOf({ started, endedEarly }: RoomState): TableSnapshot['status'] {
  if (!started) return 'waiting';
  return endedEarly || started.state.board.over ? 'over' : 'playing';
}

/** The game, while it is being played. */
export const liveGame = (room: RoomState): State | null =>
  room.started && statusOf(room) === 'playing' ? room.started.state : null;

export function seatOfKey({ seats }: RoomState, key: string | null): number | null {
  const seat = key === null ? -1 : seats.findIndex((occupant) => occupant?.key === key);
  return seat < 0 ? null : seat;
}

/** Whether the holder of its key, a person or their program, and not a bot or a stand-in, decides for this seat. */
export const isPersonPlaying = (seat: Seat | null): boolean => seat !== null && seat.bot === null && !seat.standIn;

/** The seats that the open offer has yet to reach, in order. */
export function offerReach(room: RoomState): number[] {
  const state = liveGame(room);
  return state && room.game.offers ? room.game.offers.reach(state.board) : [];
}

/** Whose turn it is, which during an offer is not always the seat to move. */
export function turnOf(room: RoomState): number | null {
  const board = liveGame(room)?.board;
  return board ? (room.game.offers?.turn(board) ?? board.toMove) : null;
}

/** The round on the table, or the first if the game has not started. */
export const roundOf = ({ started }: RoomState): number => started?.state.board.round ?? 1;

export function withItem<Item>(items: readonly Item[], place: number, item: Item): Item[] {
  const changed = items.slice();
  changed[place] = item;
  return changed;
}
