// What a room does by itself: dealing, feeding in early answers, and acting on its timers.
import { answerAutomatically, answerFor, nextAutomaticAnswer } from './automatic-answers.ts';
import { dealChance } from './dealing.ts';
import { earliest } from './earliest.ts';
import type { Timer } from './events.ts';
import { isOrdering } from './orders.ts';
import { deadlineFor } from './prompts.ts';
import { beginStandIn, endStandIn } from './seating.ts';
import { isPersonPlaying, liveGame, offerReach, type RoomState, type StartedGame } from './state.ts';
import type { Transaction, TransactionContext } from './transaction.ts';

/**
 * After downtime a turn clock starts again, unless it has this long left. Otherwise restarts would keep resetting a
 * long clock.
 */
const TIME_LEFT_TO_KEEP = 3_600_000;

/** The timer that ought to be running, and for how long. */
function timerWanted(room: RoomState): { kind: Timer['kind']; seconds: number } | null {
  const board = liveGame(room)?.board;
  if (!board || board.toMove === null) return null;
  const { pace, offerSeconds, turnSeconds } = room.settings;
  const pastTheTurn = offerReach(room).length > 0 && room.game.offers?.turn(board) !== board.toMove;
  if (pastTheTurn && offerSeconds !== null && pace !== 'slow') return { kind: 'offer', seconds: offerSeconds };
  return turnSeconds !== null && isPersonPlaying(room.seats[board.toMove])
    ? { kind: 'turn', seconds: turnSeconds }
    : null;
}

function isTimerWrong(room: RoomState, context: TransactionContext): boolean {
  const wanted = timerWanted(room);
  const { timer } = room;
  if (!timer) return wanted !== null && !context.isHeld(room);
  if (timer.kind !== wanted?.kind) return true;
  return (
    timer.setAt < context.awakeSince &&
    (timer.kind === 'offer' || timer.endsAt < context.awakeSince + TIME_LEFT_TO_KEEP)
  );
}

/** When the timer runs out on the person to move. A bot always answers for itself. */
function timesOutAt(room: RoomState): number | null {
  const toMove = liveGame(room)?.board.toMove ?? null;
  if (!room.timer || toMove === null || !isPersonPlaying(room.seats[toMove])) return null;
  return deadlineFor(room, toMove) ?? room.timer.endsAt;
}

/** Does one thing that is due, and says whether there was one. */
function step(tx: Transaction): boolean {
  const { room, context } = tx;
  const { now } = context;
  const board = liveGame(room)?.board;
  if (!board) return false;
  const { toMove } = board;
  if (toMove === null) {
    dealChance(tx, room.started as StartedGame);
    return true;
  }
  const early = room.decision.early[toMove];
  if (early && !isOrdering(room, toMove)) {
    if (early.returns) endStandIn(tx, toMove);
    tx.emit({ type: 'entry', text: `${toMove} ${early.move}`, at: now, ...(early.own && { own: true }) });
    return true;
  }
  if (answerAutomatically(tx)) return true;
  if (isTimerWrong(room, context)) {
    const wanted = context.isHeld(room) ? null : timerWanted(room);
    tx.emit({
      type: 'timer',
      timer: wanted && { kind: wanted.kind, setAt: now, endsAt: now + Math.round(1000 * wanted.seconds) },
    });
    return true;
  }
  if ((timesOutAt(room) ?? Number.POSITIVE_INFINITY) > now) return false;
  if (room.timer?.kind === 'turn') beginStandIn(tx, toMove);
  else answerFor(tx, toMove);
  return true;
}

export function advance(tx: Transaction): void {
  while (step(tx));
}

/** When `advance` next has something to do, if nothing else happens. */
export function nextDue(room: RoomState, context: TransactionContext): number | null {
  if (!liveGame(room)) return null;
  if (isTimerWrong(room, context)) return context.now;
  return earliest(timesOutAt(room), nextAutomaticAnswer(room, context));
}
