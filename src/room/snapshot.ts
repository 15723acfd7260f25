// Builds what a seat or a spectator receives. Each field is taken from what that seat may know.

import type { BoardView } from '../core/board.ts';
import { eventFor } from '../core/events.ts';
import { sightOf } from '../core/game.ts';
import { cachedListOf, type LinkedList } from '../core/linked-list.ts';
import { makeSeatView, type SeatView } from '../core/view.ts';
import type { GameEvent, GameView } from '../games/index.ts';
import { commitmentsOf } from './dealing.ts';
import { boughtByOrder, isOrdering, ordersOf } from './orders.ts';
import { askOf, canUndo, deadlineFor, earlyAnswerOf, isDeclining, promptFor } from './prompts.ts';
import type { TableSnapshot } from './protocol.ts';
import { liveGame, type RoomState, statusOf } from './state.ts';
import { canTakeBack, requestOf } from './take-back.ts';

const NO_MOVES: readonly string[] = [];

function legalFor(room: RoomState, seat: number): readonly string[] {
  const state = liveGame(room);
  return state ? room.game.legalMoves(sightOf(state, seat)).map(room.game.makeMove) : NO_MOVES;
}

/** Cached by seat. Reusing the same event objects keeps patches small. */
const eventLists = new Map<number | null, (events: LinkedList<GameEvent>) => readonly GameEvent[]>();

function eventsFor(events: LinkedList<GameEvent>, seat: number | null): readonly GameEvent[] {
  const list = eventLists.get(seat) ?? cachedListOf((event: GameEvent) => eventFor(event, seat));
  eventLists.set(seat, list);
  return list(events);
}

function winnersOf({ game, started, endedEarly }: RoomState): readonly number[] {
  if (!started) return [];
  return endedEarly ? game.leaders(started.state.board) : started.state.board.winners;
}

/** The part of a snapshot that depends on who is connected, and is not stored. */
export interface AttendanceFields extends Pick<TableSnapshot, 'reading' | 'overdue'> {
  readonly connected: readonly number[];
}

/** The fields that are the same for everyone. */
function publicFieldsOf(id: string, room: RoomState, { connected, reading, overdue }: AttendanceFields) {
  const { setUp, timer } = room;
  const status = statusOf(room);
  return {
    id,
    seq: room.seq,
    status,
    game: setUp.game,
    players: setUp.players,
    rules: setUp.rules,
    settings: room.settings,
    seats: room.seats.map(
      (seat, number) =>
        seat && {
          name: seat.name,
          bot: seat.bot,
          ...(seat.program && seat.bot === null && { program: seat.program }),
          standIn: seat.standIn,
          connected: seat.bot !== null || connected.includes(number),
          ...(seat.replaced !== undefined && { replaced: seat.replaced }),
        },
    ),
    host: room.host,
    chat: room.chat,
    commitments: commitmentsOf(room),
    winners: winnersOf(room),
    rematch: room.rematch,
    turnDeadline: timer?.kind === 'turn' && status === 'playing' ? timer.endsAt : null,
    reading,
    overdue,
    takeBack: requestOf(room),
  };
}

/** The fields that differ from seat to seat. */
function privateFieldsOf(room: RoomState, seat: number | null, withEvents: boolean) {
  const { started } = room;
  const prompt = seat === null ? null : promptFor(room, seat);
  return {
    seat,
    events: eventsFor(withEvents && started ? started.events : null, seat),
    earlierEvents: eventsFor(withEvents && started ? started.earlierEvents : null, seat),
    prompt,
    legal: seat === null || prompt === null ? NO_MOVES : legalFor(room, seat),
    deadline: deadlineFor(room, seat),
    answer: seat === null ? null : earlyAnswerOf(room, seat),
    ask: askOf(room, seat),
    askChosen: seat !== null && room.seats[seat]?.askChosen === true,
    declining: seat !== null && isDeclining(room, seat),
    orders: ordersOf(room, seat),
    ordering: seat !== null && isOrdering(room, seat),
    boughtByOrder: boughtByOrder(room, seat),
    canUndo: seat !== null && canUndo(room, seat),
    canTakeBack: seat !== null && canTakeBack(room, seat),
    lastTurn: (seat !== null && room.seats[seat]?.lastTurn) || null,
  };
}

/** A snapshot in parts. All the seats share `publicFields` and `board`, so a server compares and writes those once. */
export interface SnapshotParts {
  readonly publicFields: ReturnType<typeof publicFieldsOf>;
  readonly privateFields: ReturnType<typeof privateFieldsOf>;
  /** The two parts of the view. Both are null until the game starts. */
  readonly board: BoardView | null;
  readonly seatView: SeatView | null;
}

export const joinParts = ({ publicFields, privateFields, board, seatView }: SnapshotParts): TableSnapshot => ({
  ...publicFields,
  ...privateFields,
  view: board && ({ ...seatView, ...board } as GameView),
});

export type Snapshots = (seat: number | null, withEvents?: boolean) => SnapshotParts;

/** The snapshots share their parts, so only read them. */
export function snapshotsOf(id: string, room: RoomState, attendance: AttendanceFields): Snapshots {
  const { game, started } = room;
  const publicFields = publicFieldsOf(id, room, attendance);
  const board = started && game.makeBoard(started.state.board);
  // Listing melds can be slow, and a seat can have many sockets.
  const plain: SnapshotParts[] = [];
  const eventful: SnapshotParts[] = [];
  return (seat, withEvents = false) => {
    const made = withEvents ? eventful : plain;
    const place = seat ?? room.seats.length;
    made[place] ??= {
      publicFields,
      privateFields: privateFieldsOf(room, seat, withEvents),
      board,
      seatView: started && makeSeatView(game, started.state, seat),
    };
    return made[place];
  };
}
