// Builds what a seat or a spectator receives. Each field is taken from what that seat may know.

import type { BoardView } from '../core/board.ts';
import { eventFor } from '../core/events.ts';
import { sightOf } from '../core/game.ts';
import { cachedListOf, type LinkedList } from '../core/linked-list.ts';
import { makeView } from '../core/view.ts';
import type { GameEvent, GameView } from '../games/index.ts';
import { isDeclining } from './automatic-answers.ts';
import { commitmentsOf } from './dealing.ts';
import { boughtByOrder, isOrdering, ordersOf } from './orders.ts';
import { askOf, canUndo, deadlineFor, earlyAnswerOf, promptFor } from './prompts.ts';
import type { TableSnapshot } from './protocol.ts';
import { liveGame, type RoomState, statusOf } from './state.ts';

function legalFor(room: RoomState, seat: number): string[] {
  const state = liveGame(room);
  return state ? room.game.legalMoves(sightOf(state, seat)).map(room.game.makeMove) : [];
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

export type Snapshots = (seat: number | null, withEvents?: boolean) => TableSnapshot;

/** Works out the public part once, for all the seats. The snapshots share it, so only read them. */
export function snapshotsOf(id: string, room: RoomState, { connected, reading, overdue }: AttendanceFields): Snapshots {
  const { game, started, setUp, timer } = room;
  const board: BoardView | undefined = started ? game.makeBoard(started.state.board) : undefined;
  const status = statusOf(room);
  const seats = room.seats.map(
    (seat, number) =>
      seat && {
        name: seat.name,
        bot: seat.bot,
        standIn: seat.standIn,
        connected: seat.bot !== null || connected.includes(number),
        ...(seat.replaced !== undefined && { replaced: seat.replaced }),
      },
  );
  const commitments = commitmentsOf(room);
  const winners = winnersOf(room);
  // Listing melds can be slow, and a seat can have many sockets.
  const legal: string[][] = [];
  return (seat, withEvents) => {
    const prompt = seat === null ? null : promptFor(room, seat);
    if (seat !== null && prompt !== null) legal[seat] ??= legalFor(room, seat);
    return {
      id,
      seq: room.seq,
      status,
      game: setUp.game,
      players: setUp.players,
      rules: setUp.rules,
      settings: room.settings,
      seats,
      host: room.host,
      chat: room.chat,
      commitments,
      winners,
      rematch: room.rematch,
      turnDeadline: timer?.kind === 'turn' && status === 'playing' ? timer.endsAt : null,
      reading,
      overdue,
      seat,
      view: started && (makeView(game, started.state, seat, board) as GameView),
      events: eventsFor(withEvents && started ? started.events : null, seat),
      earlierEvents: eventsFor(withEvents && started ? started.earlierEvents : null, seat),
      prompt,
      legal: (seat !== null && legal[seat]) || [],
      deadline: deadlineFor(room, seat),
      answer: seat === null ? null : earlyAnswerOf(room, seat),
      ask: askOf(room, seat),
      declining: seat !== null && isDeclining(room, seat),
      orders: ordersOf(room, seat),
      ordering: seat !== null && isOrdering(room, seat),
      boughtByOrder: boughtByOrder(room, seat),
      canUndo: seat !== null && canUndo(room, seat),
    };
  };
}
