// What a room does by itself: dealing, feeding in early answers, and acting on its timers.
import { answerAutomatically, answerFor, nextAutomaticAnswer } from './automatic-answers.ts';
import { dealChance } from './dealing.ts';
import { earliest } from './earliest.ts';
import type { Timer } from './events.ts';
import { isOrdering } from './orders.ts';
import { dueForAbsent } from './over-days.ts';
import { deadlineFor } from './prompts.ts';
import { beginStandIn, endStandIn } from './seating.ts';
import { isPersonPlaying, liveGame, offerReach, type RoomState, type StartedGame } from './state.ts';
import { settleTakeBack } from './take-back.ts';
import type { Transaction, TransactionContext } from './transaction.ts';

/**
 * After downtime a turn clock starts again, unless it has this long left. Otherwise restarts would keep resetting a
 * long clock.
 */
const TIME_LEFT_TO_KEEP = 3_600_000;

/** Over days a page that is left open must not hold an offer up, so there is always a countdown. In seconds. */
const LONGEST_OFFER_OVER_DAYS = 60;

/** The timer that ought to be running, and for how long. */
function timerWanted(room: RoomState): { kind: Timer['kind']; seconds: number } | null {
  const board = liveGame(room)?.board;
  if (!board || board.toMove === null) return null;
  const { pace, offerSeconds, turnSeconds, overDays } = room.settings;
  const pastTheTurn = offerReach(room).length > 0 && room.game.offers?.turn(board) !== board.toMove;
  if (pastTheTurn && offerSeconds !== null && pace !== 'slow') return { kind: 'offer', seconds: offerSeconds };
  if (pastTheTurn && overDays) return { kind: 'offer', seconds: LONGEST_OFFER_OVER_DAYS };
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
    !timer.madeUp &&
    timer.setAt < context.awakeSince &&
    (timer.kind === 'offer' || timer.endsAt < context.awakeSince + TIME_LEFT_TO_KEEP)
  );
}

/** Over days, downtime earns an hour, once. A server that sleeps between visits would otherwise never time anyone out. */
function nextTimer(room: RoomState, context: TransactionContext): Timer | null {
  const { now } = context;
  const wanted = context.isHeld(room) ? null : timerWanted(room);
  if (!wanted) return null;
  const { kind } = wanted;
  const length = Math.round(1000 * wanted.seconds);
  return room.settings.overDays && kind === 'turn' && room.timer?.kind === kind
    ? { kind, setAt: now, endsAt: now + Math.min(length, TIME_LEFT_TO_KEEP), madeUp: true }
    : { kind, setAt: now, endsAt: now + length };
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
  if (settleTakeBack(tx)) return true;
  if (room.takeBack?.deadline) return false;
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
  const actForAbsent = dueForAbsent(room, context);
  actForAbsent?.(tx);
  if (actForAbsent || answerAutomatically(tx)) return true;
  if (isTimerWrong(room, context)) {
    tx.emit({ type: 'timer', timer: nextTimer(room, context) });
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
  if (room.takeBack?.deadline) return room.takeBack.deadline;
  if (isTimerWrong(room, context) || dueForAbsent(room, context)) return context.now;
  return earliest(timesOutAt(room), nextAutomaticAnswer(room, context));
}
