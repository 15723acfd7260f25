import { rankOf } from '../../core/card.ts';
import { leftOf, type Offers } from '../../core/game.ts';
import { canBuy } from './ledger.ts';
import { BUY, DECLINE } from './move.ts';
import { fits } from './set.ts';
import type { TenPennies, TenPenniesSight, TenPenniesTable } from './table.ts';
import { isWild } from './terms.ts';

const isOffered = (table: TenPenniesTable, seat: number): boolean =>
  canBuy(table, seat) && (seat !== table.discarder || table.rules.buyOwnDiscard);

/** The next seat that the offer reaches after `seat`, or null once it has gone round. */
export function offeredAfter(table: TenPenniesTable, seat: number): number | null {
  for (let next = leftOf(seat, table.players); next !== table.turn; next = leftOf(next, table.players)) {
    if (isOffered(table, next)) return next;
  }
  return null;
}

export const offeredFirst = (table: TenPenniesTable, turn: number): number | null =>
  isOffered(table, turn) ? turn : offeredAfter(table, turn);

function reach(table: TenPenniesTable): number[] {
  const seats: number[] = [];
  if (table.phase !== 'offer') return seats;
  for (let seat = table.toMove; seat !== null; seat = offeredAfter(table, seat)) seats.push(seat);
  return seats;
}

function concerns({ table, seat, hand }: TenPenniesSight): boolean {
  const card = table.discards[table.discards.length - 1];
  return (
    isWild(card, table.terms) ||
    hand.some((held) => rankOf(held) === rankOf(card)) ||
    (table.down[seat] && table.sets.some((set) => fits(set, card, table.terms)))
  );
}

export const offers: Offers<TenPennies> = {
  accept: BUY,
  decline: DECLINE,
  reach,
  turn: (table) => table.turn as number,
  concerns,
};
