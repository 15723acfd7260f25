// The answers and discards that are worth the networks' time.
import { type Card, JOKER_RANK, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { BUY, DECLINE, TAKE, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { mayBuy, mayTake } from '../../games/ten-pennies/offer.ts';
import { mustGrow } from '../../games/ten-pennies/progress.ts';
import { isWild, SMALLEST_SET, type Terms } from '../../games/ten-pennies/terms.ts';
import { cardsGained, isStalled } from './answers.ts';
import { HandCounts } from './hand-counts.ts';

/** In standard points: above these prices, nobody buys just for the cards from the stock. */
const CHEAP = { down: 1, waiting: 6, manyWilds: 16 };

function mightBuy({ board, seat, hand }: TenPenniesSight, price: number): boolean {
  const { terms, discards, down } = board;
  const card = discards[discards.length - 1];
  if (isWild(card, terms) || price < (down[seat] ? CHEAP.down : terms.twosWild ? CHEAP.manyWilds : CHEAP.waiting)) {
    return true;
  }
  return hand.some((held) => rankOf(held) === rankOf(card) && (held !== card || terms.duplicates));
}

/** `price` is what a buy would be worth if it were saved, in standard points. */
export function answersToWeigh(sight: TenPenniesSight, price: number): TenPenniesMove[] {
  const { board, seat } = sight;
  const answers = [DECLINE];
  if (isStalled(board)) return answers;
  if (mayBuy(board, seat)) {
    if (mustGrow(sight) && cardsGained(sight) > 0) return [BUY];
    if (mightBuy(sight, price)) answers.push(BUY);
  }
  if (mayTake(board, seat)) answers.push(TAKE);
  return answers;
}

const counts = new HandCounts();

/** A bit for each rank that makes a set and has no spare twin. None is kept unless there are two odd cards to throw. */
export function ranksToKeep(hand: readonly Card[], terms: Terms): number {
  counts.read(hand, terms);
  let ranks = 0;
  let odd = 0;
  for (let rank = 0; rank < JOKER_RANK; rank++) {
    if (counts.lengths[rank] === 1) odd++;
    else if (counts.lengths[rank] >= SMALLEST_SET) ranks |= 1 << rank;
  }
  for (const card of hand) if (!terms.duplicates && counts.faces[card] > 1) ranks &= ~(1 << rankOf(card));
  return odd > 1 ? ranks : 0;
}
