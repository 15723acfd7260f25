import { leftOf, type Offers } from '../../core/game.ts';
import type { TenPennies, TenPenniesBoard } from './board.ts';
import { canBuy } from './ledger.ts';
import { BUY, DECLINE } from './move.ts';
import { drawsWithBuy, type TenPenniesRules } from './rules.ts';
import { concerns, mightAccept } from './worth-asking.ts';

/** Whether a seat may buy the latest discard, or one that `discarder` has yet to make. */
export const mayBuy = (board: TenPenniesBoard, seat: number, discarder = board.discarder): boolean =>
  canBuy(board, seat) &&
  (seat !== discarder || board.rules.buyOwnDiscard) &&
  (board.rules.buyAfterContract || !board.down[seat]);

/** Whether a seat may have the latest discard for nothing. */
export const mayTake = (board: TenPenniesBoard, seat: number): boolean =>
  board.rules.freeDiscard && seat === board.turn;

/** The next seat that the offer reaches after `seat`, or null once it has gone round. */
export function offeredAfter(board: TenPenniesBoard, seat: number): number | null {
  for (let next = leftOf(seat, board.players); next !== board.turn; next = leftOf(next, board.players)) {
    if (mayBuy(board, next)) return next;
  }
  return null;
}

export const offeredFirst = (board: TenPenniesBoard, turn: number): number | null =>
  mayTake(board, turn) || mayBuy(board, turn) ? turn : offeredAfter(board, turn);

/**
 * Adds the seats that draw when an offer closes, in order, once for each card. `buyer` is null if all declined. Nobody
 * draws after a take.
 */
export function addDraws(draws: number[], rules: TenPenniesRules, turn: number, buyer: number | null): number[] {
  if (buyer !== null) for (let left = drawsWithBuy(rules, buyer === turn); left > 0; left--) draws.push(buyer);
  if (buyer !== turn) for (let left = rules.turnDraws; left > 0; left--) draws.push(turn);
  return draws;
}

function reach(board: TenPenniesBoard): number[] {
  const seats: number[] = [];
  if (board.phase !== 'offer') return seats;
  for (let seat = board.toMove; seat !== null; seat = offeredAfter(board, seat)) seats.push(seat);
  return seats;
}

export const offers: Offers<TenPennies> = {
  accept: BUY,
  decline: DECLINE,
  reach,
  turn: (board) => board.turn as number,
  card: (board) => board.discards[board.discards.length - 1],
  concerns,
  mightAccept,
};
