// Which offers are put to someone who would rather not be asked about every one.
import { rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from './board.ts';
import { fits } from './set.ts';
import { isWild } from './terms.ts';

/** Whether the card on offer is wild, is of a rank in the hand, or can be laid off. */
export function concerns({ board, seat, hand }: TenPenniesSight): boolean {
  const card = board.discards[board.discards.length - 1];
  return (
    isWild(card, board.terms) ||
    hand.some((held) => rankOf(held) === rankOf(card)) ||
    (board.down[seat] && board.sets.some((set) => fits(set, card, board.terms)))
  );
}

/** Whether a sensible player might buy the card on offer. */
export function mightAccept({ board, seat, hand }: TenPenniesSight): boolean {
  const card = board.discards[board.discards.length - 1];
  if (board.down[seat]) return false;
  if (isWild(card, board.terms)) return true;
  return !hand.includes(card) && hand.filter((held) => rankOf(held) === rankOf(card)).length >= 2;
}
