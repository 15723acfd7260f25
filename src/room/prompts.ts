// What each seat is being asked, and what becomes of its answer.
import { makeEntry } from '../core/entry.ts';
import { type State, sightOf } from '../core/game.ts';
import { Refused } from '../core/refusal.ts';
import { askIn, autoDeclines } from './auto-decline.ts';
import { isOrdering } from './orders.ts';
import { type Ask, LIMITS } from './protocol.ts';
import { endStandIn } from './seating.ts';
import { liveGame, offerReach, type RoomState, roundOf, turnOf } from './state.ts';
import { refuse, requirePlaying, type Transaction } from './transaction.ts';
import { undoPointOf } from './undo.ts';

const SHORTEST_EXTENSION = 20;

export function promptFor(room: RoomState, seat: number): string | null {
  const reach = offerReach(room);
  const { number, early } = room.decision;
  if (reach.length > 0) return reach.includes(seat) && !early[seat] ? `o${number}` : null;
  return liveGame(room)?.board.toMove === seat ? `m${number}` : null;
}

/** When the open offer's countdown ends for a seat, or for a spectator. */
export function deadlineFor(room: RoomState, seat: number | null): number | null {
  if (room.timer?.kind !== 'offer' || !liveGame(room)) return null;
  const extended = seat === null ? undefined : room.decision.extensions[seat];
  return Math.max(room.timer.endsAt, extended ?? 0);
}

export function askOf(room: RoomState, seat: number | null): Ask {
  const occupant = seat === null ? null : room.seats[seat];
  return occupant ? askIn(occupant, roundOf(room)) : 'always';
}

/** Whether the room is about to decline the open offer for this seat. Asking for more time stops that. */
export function isDeclining(room: RoomState, seat: number): boolean {
  const occupant = room.seats[seat];
  const state = liveGame(room);
  if (!state || !occupant || occupant.standIn || room.decision.early[seat]) return false;
  // Over days the card waits for the player on turn, who would otherwise never see it.
  const waits = room.decision.extensions[seat] !== undefined || (room.settings.overDays && turnOf(room) === seat);
  if (waits && askOf(room, seat) !== 'not-this-round') return false;
  return autoDeclines(room.game, occupant, sightOf(state, seat)) && !isOrdering(room, seat);
}

export function canUndo(room: RoomState, seat: number): boolean {
  const state = liveGame(room);
  return state !== null && undoPointOf(room.undoPoints, state.board, seat) !== null;
}

function answerGiven({ answers }: RoomState, seat: number, decision: number): string | null {
  for (let link = answers; link && link.last.decision >= decision; link = link.before) {
    if (link.last.decision === decision && link.last.seat === seat) return link.last.move;
  }
  return null;
}

function isSameMove({ game }: RoomState, text: string, given: string): boolean {
  try {
    return game.makeMove(game.parseMove(text)) === given;
  } catch {
    return false;
  }
}

/** Throws `Refused` unless this repeats the answer that the seat gave. */
function requireRepeat(room: RoomState, seat: number, prompt: string, text: string): void {
  const [, kind, number] = /^([om])([1-9]\d*)$/.exec(prompt) ?? [];
  const given = kind && answerGiven(room, seat, Number(number));
  if (given) {
    if (isSameMove(room, text, given)) return;
    refuse('prompt-spent', `You have already answered that with "${given}"`);
  }
  if (kind === 'o' && Number(number) <= room.decision.number) refuse('offer-closed', 'That offer has closed');
  requirePlaying(room);
  refuse('prompt-spent', 'That is not what you are being asked now');
}

export function answer(tx: Transaction, seat: number, prompt: string, text: string): void {
  const { room } = tx;
  if (prompt !== promptFor(room, seat)) {
    requireRepeat(room, seat, prompt, text);
    return;
  }
  const { game } = room;
  const state = liveGame(room) as State;
  const move = game.parseMove(text);
  const refused = game.check(sightOf(state, seat), move);
  if (refused) throw new Refused(refused);
  if (state.board.toMove === seat) {
    endStandIn(tx, seat);
    tx.emit({ type: 'entry', text: makeEntry(game, { seat, move }), at: tx.context.now, own: true });
  } else {
    // Everyone sees a stand-in end, which would reveal the early answer. So it ends only when the offer reaches this
    // seat.
    tx.emit({ type: 'answered', seat, move: game.makeMove(move), own: true });
  }
}

/** This seat's early answer, while the offer has yet to reach it. */
export const earlyAnswerOf = (room: RoomState, seat: number): string | null =>
  room.decision.early[seat] && offerReach(room).includes(seat) ? room.decision.early[seat].move : null;

export function withdraw(tx: Transaction, seat: number): void {
  if (earlyAnswerOf(tx.room, seat) === null)
    refuse('nothing-to-withdraw', 'No answer of yours is waiting for the offer');
  tx.emit({ type: 'withdrew', seat });
}

export function extendCountdown(tx: Transaction, seat: number, prompt: string): void {
  const { room, context } = tx;
  if (prompt !== promptFor(room, seat)) refuse('offer-closed', 'That offer has closed');
  if (isDeclining(room, seat) && deadlineFor(room, seat) === null) {
    tx.emit({ type: 'extended', seat, endsAt: context.now });
    return;
  }
  const deadline = deadlineFor(room, seat) ?? refuse('no-countdown', 'No countdown is running');
  const more = 1000 * Math.max(room.settings.offerSeconds ?? 0, SHORTEST_EXTENSION);
  const endsAt = Math.min(Math.max(deadline, context.now) + more, context.now + 1000 * LIMITS.offerSeconds.max);
  tx.emit({ type: 'extended', seat, endsAt });
}
