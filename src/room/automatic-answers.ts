// When the room answers an offer for a person. To everyone else it looks like an answer that the person gave.
import { seededRandom } from '../core/random.ts';
import { earliest } from './earliest.ts';
import { buyByOrder, isOrdering } from './orders.ts';
import { askOf, isDeclining } from './prompts.ts';
import type { Pace } from './protocol.ts';
import { liveGame, offerReach, type RoomState } from './state.ts';
import type { Transaction, TransactionContext } from './transaction.ts';

/** About as many milliseconds as a quick person takes. */
const QUICK_ANSWER = { least: 600, spread: 1200 };
/** A card that a person is not asked about stays on offer at least this long, so that they can see it and tap it. */
const TIME_TO_TAP: Record<Pace, number> = { instant: 1200, brisk: 1200, relaxed: 1500, slow: 3000 };
const TIME_TO_TAP_SPREAD = 600;
/** More for a round's first offer, which comes with a new hand. */
const TIME_TO_SEE_HAND = 2500;

const someOf = (spread: number, { seed, decision }: RoomState, seat: number): number =>
  seededRandom(seed, decision.number, seat).below(spread);

const quickAnswerAt = (room: RoomState, seat: number): number =>
  room.decision.since + QUICK_ANSWER.least + someOf(QUICK_ANSWER.spread, room, seat);

const timeToTap = (room: RoomState, seat: number): number =>
  TIME_TO_TAP[room.settings.pace] + someOf(TIME_TO_TAP_SPREAD, room, seat);

const wantsNoOffers = (room: RoomState, seat: number): boolean => askOf(room, seat) === 'not-this-round';

/** Whether the offer is hidden behind a summary, or was, and this seat's time to tap has yet to start. */
const awaitsFirstLook = (room: RoomState, seat: number): boolean =>
  room.summary?.since === room.decision.since &&
  room.decision.shown?.[seat] === undefined &&
  !wantsNoOffers(room, seat);

/** Orders are carried out at once, as an early answer is. But nobody can answer early when they are asked first. */
function buysAt(room: RoomState, seat: number): number {
  const waits = !room.decision.passedOn && !room.seats[seat]?.standIn;
  return waits ? quickAnswerAt(room, seat) : room.decision.since;
}

/** When the room next acts for a seat that the offer has yet to pass. */
function dueFor(room: RoomState, seat: number, context: TransactionContext): number | null {
  const reached = liveGame(room)?.board.toMove === seat;
  if (isOrdering(room, seat)) return reached ? buysAt(room, seat) : null;
  if (!isDeclining(room, seat)) return null;
  if (wantsNoOffers(room, seat)) return quickAnswerAt(room, seat);
  if (awaitsFirstLook(room, seat)) return context.isHeld(room) ? null : context.now;
  if (!reached) return null;
  const shown = room.decision.shown?.[seat];
  const since = shown === undefined ? room.decision.since : shown + TIME_TO_SEE_HAND;
  return Math.max(since, context.awakeSince) + timeToTap(room, seat);
}

export const nextAutomaticAnswer = (room: RoomState, context: TransactionContext): number | null =>
  earliest(...offerReach(room).map((seat) => dueFor(room, seat, context)));

/** Answers the open offer for a seat: by its orders, or else by declining. */
export function answerFor(tx: Transaction, seat: number): void {
  const { game } = tx.room;
  if (isOrdering(tx.room, seat)) buyByOrder(tx, seat);
  else tx.emit({ type: 'answered', seat, move: game.makeMove(game.offers?.decline), own: false });
}

/** Acts for one seat that is due, and says whether there was one. */
export function answerAutomatically(tx: Transaction): boolean {
  const { room, context } = tx;
  const { now } = context;
  const seat = offerReach(room).find((each) => (dueFor(room, each, context) ?? Number.POSITIVE_INFINITY) <= now);
  if (seat === undefined) return false;
  if (isDeclining(room, seat) && awaitsFirstLook(room, seat)) tx.emit({ type: 'shown', seat, at: now });
  else answerFor(tx, seat);
  return true;
}
