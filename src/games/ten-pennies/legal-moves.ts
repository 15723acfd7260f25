import { type Card, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from './board.ts';
import { findSets } from './find-sets.ts';
import { BUY, DECLINE, discard, layoff, meld, swap, TAKE, type TenPenniesMove } from './move.ts';
import { mayBuy, mayTake } from './offer.ts';
import { fits, wildsFreedBy } from './set.ts';
import { isWild, SMALLEST_SET, type Terms } from './terms.ts';

/** The smallest set of each rank that can make one. */
function furtherSets(hand: readonly Card[], terms: Terms): Card[][][] {
  const melds: Card[][][] = [];
  for (let left = hand; ; ) {
    const sets = findSets(left, [SMALLEST_SET], terms);
    if (!sets) return melds;
    melds.push(sets);
    left = left.filter((card) => isWild(card, terms) || rankOf(card) !== rankOf(sets[0][0]));
  }
}

function answers({ board, seat }: TenPenniesSight): TenPenniesMove[] {
  if (!mayTake(board, seat)) return [BUY, DECLINE];
  return mayBuy(board, seat) ? [BUY, TAKE, DECLINE] : [TAKE, DECLINE];
}

/** Every swap that a seat whose contract is laid could make. */
export function swaps({ board: { rules, sets, terms }, hand }: TenPenniesSight): TenPenniesMove[] {
  if (!rules.swapWilds) return [];
  return sets.flatMap((laid, set) =>
    [...new Set(hand)].flatMap((card) => wildsFreedBy(laid, card, terms).map((wild) => swap(set, card, wild))),
  );
}

/** Melds, then lay-offs, swaps and discards. Before the contract is down, only one way to lay it is listed. */
export function legalMoves(sight: TenPenniesSight): TenPenniesMove[] {
  const { board, seat, hand } = sight;
  if (board.phase === 'offer') return answers(sight);
  const { terms, sets } = board;
  const faces = hand.filter((card, place) => hand.indexOf(card) === place);
  const moves: TenPenniesMove[] = [];
  if (board.down[seat]) {
    for (const further of furtherSets(hand, terms)) moves.push(meld(further));
    for (let set = 0; set < sets.length; set++) {
      for (const card of faces) if (fits(sets[set], card, terms)) moves.push(layoff(set, card));
    }
    moves.push(...swaps(sight));
  } else {
    const contract = findSets(hand, terms.sizes, terms);
    if (contract) moves.push(meld(contract));
  }
  for (const card of faces) moves.push(discard(card));
  return moves;
}
