// The only code that changes a room's state, for live play and for loading alike.
import { wordsOf } from '../core/card.ts';
import { enter, type MoveEntry, makeEntry, parseEntry } from '../core/entry.ts';
import type { Report } from '../core/events.ts';
import { sightOf } from '../core/game.ts';
import { extend, listOf } from '../core/linked-list.ts';
import { findGame, type GameEvent } from '../games/index.ts';
import { ALWAYS_ASK, chooseAsk } from './auto-decline.ts';
import { type Batch, isPrivate, type RoomEvent, TABLE_FORMAT } from './events.ts';
import { foldTakeBack, hasRevealed } from './fold-take-back.ts';
import { type ChatLine, LIMITS } from './protocol.ts';
import {
  completeSetUp,
  copyStarted,
  createState,
  offerReach,
  type RoomState,
  roundOf,
  type Seat,
  type StartedGame,
  turnOf,
  withItem,
} from './state.ts';
import { addUndoPoint, undoPointOf } from './undo.ts';

const NEW_SEAT = {
  key: null,
  bot: null,
  standIn: false,
  askChosen: false,
  orders: null,
  devices: undefined,
  ...ALWAYS_ASK,
};

function changeSeat(room: RoomState, seat: number, change: Partial<Seat>): void {
  room.seats = withItem(room.seats, seat, { ...(room.seats[seat] as Seat), ...change });
}

function addChatLine(room: RoomState, seat: number, line: Pick<ChatLine, 'kind'> & { text?: string }): void {
  const id = (room.chat.at(-1)?.id ?? 0) + 1;
  const { name } = room.seats[seat] as Seat;
  room.chat = [...room.chat.slice(1 - LIMITS.chatKept), { id, seat, name, ...line } as ChatLine];
}

function beginDecision(room: RoomState, at: number): void {
  room.decision = { number: room.decision.number + 1, since: at, early: [], extensions: [] };
  room.timer = null;
}

function rememberChoice(room: RoomState, started: StartedGame, { seat, move }: MoveEntry): void {
  const { game } = room;
  room.answers = extend(room.answers, { decision: room.decision.number, seat, move: game.makeMove(move) });
  if (room.allowsUndo) {
    room.undoPoints = addUndoPoint(room.undoPoints, game, sightOf(started.state, seat), () =>
      copyStarted(game, started),
    );
  }
}

function reportTo(started: StartedGame): Report {
  return (reported) => {
    const event = reported as GameEvent;
    // Whatever comes before the first deal, such as a cut, belongs to the first round.
    if (event.type === 'round-began' && event.round > 1)
      [started.earlierEvents, started.events] = [started.events, null];
    started.events = extend(started.events, event);
  };
}

function foldEntry(room: RoomState, text: string, at: number, own: boolean): void {
  const started = room.started as StartedGame;
  const { rounds } = started.state.board;
  const entry = parseEntry(room.game, text);
  const wasOffer = offerReach(room).length > 0;
  const { events } = started;
  const chosen = own && 'seat' in entry;
  const marksTurn = chosen && room.settings.overDays && turnOf(room) === entry.seat;
  if (chosen) rememberChoice(room, started, entry);
  enter(room.game, started.state, entry, reportTo(started));
  room.lastMove =
    chosen && !room.allowsUndo && !hasRevealed(started, events)
      ? { seat: entry.seat, move: entry.move, eventsBefore: events }
      : null;
  if (marksTurn)
    changeSeat(room, entry.seat, { lastTurn: { round: roundOf(room), events: listOf(started.events).length } });
  started.log = extend(started.log, makeEntry(room.game, entry));
  if ('kind' in entry) {
    started.shuffles = started.dealt > rounds ? started.shuffles + 1 : 1;
    started.dealt = rounds + 1;
    if (entry.kind === 'deck') room.summary = rounds > 0 || started.shuffles > 1 ? { round: rounds, since: at } : null;
  }
  if (started.state.board.rounds > rounds) started.published = started.log;
  room.movedAt = at;
  if (!wasOffer || offerReach(room).length === 0) beginDecision(room, at);
  else {
    if (!room.decision.passedOn) room.decision = { ...room.decision, passedOn: true };
    if (room.timer?.kind === 'turn') room.timer = null;
  }
}

function start(room: RoomState, at: number): void {
  const state = room.game.start(room.setUp.players, room.setUp.rules);
  room.started = {
    state,
    log: null,
    published: null,
    events: null,
    earlierEvents: null,
    dealt: 0,
    shuffles: 0,
    boughtByOrder: [],
  };
  for (const text of room.prelude) if (wordsOf(text).length > 0) foldEntry(room, text, at, false);
  if (room.started.state.board.steps !== null) room.summary = null;
}

function undo(room: RoomState, seat: number, at: number): void {
  const point = undoPointOf(room.undoPoints, (room.started as StartedGame).state.board, seat);
  if (!point) throw new Error(`Seat ${seat} has nothing to undo`);
  room.started = copyStarted(room.game, point.last.saved);
  room.undoPoints = point.before;
  beginDecision(room, at);
}

function rewind(room: RoomState, { seq, decision, chatId, at }: Extract<RoomEvent, { type: 'rewound' }>): void {
  const id = Math.max(chatId, room.chat.at(-1)?.id ?? 0) + 1;
  room.chat = [...room.chat.slice(1 - LIMITS.chatKept), { id, seat: room.host ?? 0, name: '', kind: 'rewound' }];
  room.seq = Math.max(room.seq, seq);
  room.decision = { ...room.decision, number: Math.max(room.decision.number, decision) };
  room.movedAt = at;
  beginDecision(room, at);
}

/** A device has one seat at a table, and a seat keeps its latest devices. */
function foldCalls(room: RoomState, { seat, device, on }: Extract<RoomEvent, { type: 'calls' }>): void {
  for (const [each, occupant] of room.seats.entries()) {
    if (!occupant) continue;
    const devices = occupant.devices?.filter(({ id }) => id !== device) ?? [];
    if (on && each === seat) devices.push({ id: device, sinceLobby: !room.started });
    changeSeat(room, each, { devices: devices.slice(-LIMITS.devicesPerSeat) });
  }
  room.hasCalls = true;
}

export function fold(room: RoomState, event: RoomEvent): void {
  switch (event.type) {
    case 'created':
      return;
    case 'set-up': {
      const { game, players, from } = event;
      room.setUp = completeSetUp(event);
      room.game = findGame(game);
      room.prelude = [];
      room.seats = Array.from({ length: players }, (_, seat) => room.seats[from[seat]] ?? null);
      room.host = room.host === null ? null : from.indexOf(room.host);
      return;
    }
    case 'settings':
      room.settings = event.settings;
      return;
    case 'seated': {
      const { seat, name, key, program } = event;
      changeSeat(room, seat, { ...NEW_SEAT, name, key, program, contributions: [] });
      return;
    }
    case 'bot-seated': {
      // A bot that takes over in mid-game leaves the deal as it was.
      const { contributions = [], name: replaced } = room.seats[event.seat] ?? {};
      changeSeat(room, event.seat, { ...NEW_SEAT, name: event.name, bot: event.bot, contributions, replaced });
      return;
    }
    case 'unseated':
      room.seats = withItem(room.seats, event.seat, null);
      return;
    case 'rekeyed': {
      const { name, replaced = name } = room.seats[event.seat] as Seat;
      changeSeat(room, event.seat, {
        key: event.key,
        name: replaced,
        bot: null,
        replaced: undefined,
        devices: undefined,
      });
      return;
    }
    case 'stand-in':
      changeSeat(room, event.seat, { standIn: event.on });
      return;
    case 'host':
      room.host = event.seat;
      return;
    case 'said':
      addChatLine(room, event.seat, { kind: event.kind, text: event.text });
      return;
    case 'notice':
      addChatLine(room, event.seat, { kind: event.kind });
      return;
    case 'committed':
      room.chains = [...room.chains, { root: event.root, commitment: event.commitment }];
      return;
    case 'contributed': {
      const { contributions } = room.seats[event.seat] as Seat;
      changeSeat(room, event.seat, {
        contributions: withItem(contributions, room.chains.length - 1, event.contribution),
      });
      return;
    }
    case 'started':
      start(room, event.at);
      return;
    case 'entry':
      foldEntry(room, event.text, event.at, event.own === true);
      return;
    case 'answered': {
      const { seat, move, own } = event;
      const returns = own && room.seats[seat]?.standIn === true;
      room.decision = { ...room.decision, early: withItem(room.decision.early, seat, { move, own, returns }) };
      if (own) room.answers = extend(room.answers, { decision: room.decision.number, seat, move });
      return;
    }
    case 'withdrew':
      room.decision = { ...room.decision, early: withItem(room.decision.early, event.seat, undefined) };
      room.answers = extend(room.answers, { decision: room.decision.number, seat: event.seat, move: null });
      return;
    case 'ordered': {
      const { seat, orders } = event;
      const boughtBefore = room.started?.boughtByOrder[seat]?.length ?? 0;
      changeSeat(room, seat, { orders: orders && { ...orders, round: roundOf(room), boughtBefore } });
      return;
    }
    case 'order-filled': {
      const started = room.started as StartedGame;
      const bought = [...(started.boughtByOrder[event.seat] ?? []), { round: roundOf(room), card: event.card }];
      started.boughtByOrder = withItem(started.boughtByOrder, event.seat, bought);
      return;
    }
    case 'shown':
      room.decision = { ...room.decision, shown: withItem(room.decision.shown ?? [], event.seat, event.at) };
      return;
    case 'extended':
      room.decision = { ...room.decision, extensions: withItem(room.decision.extensions, event.seat, event.endsAt) };
      return;
    case 'asked':
      changeSeat(room, event.seat, chooseAsk(room.seats[event.seat] as Seat, event.ask, roundOf(room)));
      if (event.ask !== 'not-this-round') changeSeat(room, event.seat, { askChosen: true });
      return;
    case 'calls':
      foldCalls(room, event);
      return;
    case 'handled':
      room.handled = [...room.handled.slice(1 - LIMITS.requestsKept), event];
      return;
    case 'timer':
      room.timer = event.timer;
      return;
    case 'undone':
      undo(room, event.seat, event.at);
      return;
    case 'take-back-asked':
    case 'take-back-agreed':
    case 'take-back-closed':
      foldTakeBack(room, event);
      if ('granted' in event && event.granted) beginDecision(room, event.at);
      return;
    case 'rewound':
      rewind(room, event);
      return;
    case 'ended':
      room.endedEarly = true;
      room.game.endEarly((room.started as StartedGame).state.board, reportTo(room.started as StartedGame));
      return;
    case 'family':
      room.family = event.id;
      return;
    case 'member':
      changeSeat(room, event.seat, { member: event.member });
      return;
    case 'rematch':
      room.rematch = event.id;
      return;
    default:
      throw new Error(`A table holds an event that this version does not know: ${(event as RoomEvent).type}`);
  }
}

export function foldBatch(room: RoomState, batch: Batch): void {
  for (const event of batch) fold(room, event);
  if (!batch.every(isPrivate)) room.seq++;
}

/** Throws if the batches are damaged, or come from a later version. */
export function loadState(batches: readonly Batch[]): RoomState {
  const first = batches[0]?.[0];
  if (first?.type !== 'created') throw new Error('A table must start with its creation');
  if (first.format !== TABLE_FORMAT) throw new Error(`A table has format ${first.format}, which needs a later version`);
  const room = createState(first);
  for (const batch of batches) foldBatch(room, batch);
  return room;
}
