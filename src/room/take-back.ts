// Asking the other people to let one's last move be taken back.
import { isPerson } from './is-person.ts';
import type { TakeBackRequest } from './protocol.ts';
import { isPersonPlaying, liveGame, type RoomState, roundOf, turnOf } from './state.ts';
import { refuse, requirePlaying, type Transaction } from './transaction.ts';

/** How long bots and clocks wait for the answers. Silence then counts as a no. */
const TIME_TO_ANSWER = 20_000;
const ASKS_A_ROUND = 3;

const hasAsksLeft = (room: RoomState, seat: number): boolean =>
  room.takeBacksAsked.filter((asked) => asked.seat === seat && asked.round === roundOf(room)).length < ASKS_A_ROUND;

/** It depends only on what everyone can see, so it says nothing of early answers or standing orders. */
export const canTakeBack = (room: RoomState, seat: number): boolean =>
  room.lastMove?.seat === seat &&
  !room.lastMove.asked &&
  liveGame(room) !== null &&
  isPersonPlaying(room.seats[seat]) &&
  hasAsksLeft(room, seat);

const yetToAgree = ({ seats }: RoomState, { waitingFor }: TakeBackRequest): number[] =>
  waitingFor.filter((seat) => isPersonPlaying(seats[seat]));

export function requestOf(room: RoomState): TakeBackRequest | null {
  const { takeBack } = room;
  return takeBack && liveGame(room) && { ...takeBack, waitingFor: yetToAgree(room, takeBack) };
}

/**
 * Over days, only the people who are here and the player on turn are asked. While the table waits for that player
 * anyway, the request needs no deadline.
 */
export function askToTakeBack(tx: Transaction, seat: number): void {
  const { room, context } = tx;
  requirePlaying(room);
  if (room.takeBack?.seat === seat) return;
  if (room.lastMove?.seat === seat && (room.lastMove.asked || !hasAsksLeft(room, seat))) {
    refuse('asked-enough', `You can ask once for a move, and ${ASKS_A_ROUND} times in a round`);
  }
  if (!canTakeBack(room, seat)) {
    refuse('nothing-to-undo', 'Only your own last move can be taken back, if it brought no hidden card to light');
  }
  const { overDays } = room.settings;
  const turn = turnOf(room) as number;
  const isAsked = (other: number): boolean =>
    other !== seat &&
    isPerson(room.seats[other]) &&
    isPersonPlaying(room.seats[other]) &&
    (!overDays || other === turn || context.goneFor(other) === null);
  const waitsAnyway = overDays && isAsked(turn) && liveGame(room)?.board.toMove === turn;
  const endsAt = waitsAnyway ? null : context.now + TIME_TO_ANSWER;
  tx.emit({ type: 'take-back-asked', seat, others: [...room.seats.keys()].filter(isAsked), endsAt });
}

function close(tx: Transaction, seat: number, granted: boolean): void {
  tx.emit(
    { type: 'take-back-closed', granted, at: tx.context.now },
    { type: 'notice', seat, kind: granted ? 'took-back' : 'move-stands' },
  );
}

/** Anyone at the table may say no, the asker too. */
export function answerTakeBack(tx: Transaction, seat: number, prompt: string, agree: boolean): void {
  const request = requestOf(tx.room);
  if (request?.prompt !== prompt) refuse('prompt-spent', 'That request has closed');
  if (!agree) close(tx, request.seat, false);
  else if (request.waitingFor.includes(seat)) tx.emit({ type: 'take-back-agreed', seat });
}

/** Closes the request if it has been agreed, overtaken by a move or left unanswered, and says whether it did. */
export function settleTakeBack(tx: Transaction): boolean {
  const { room, context } = tx;
  const { takeBack } = room;
  if (!takeBack) return false;
  const stands = room.lastMove?.asked === true && isPersonPlaying(room.seats[takeBack.seat]);
  const agreed = yetToAgree(room, takeBack).length === 0;
  if (stands && !agreed && context.now < (takeBack.deadline ?? Number.POSITIVE_INFINITY)) return false;
  close(tx, takeBack.seat, stands && agreed);
  return true;
}
