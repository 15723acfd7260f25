import { type Card, JOKER_RANK, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from './board.ts';
import { findSets } from './find-sets.ts';
import { contractSize, isWild, naturalsNeeded, type Terms } from './terms.ts';

/** The cards of a hand that would go toward one of the contract's sets. */
export interface SetProgress {
  readonly size: number;
  readonly cards: readonly Card[];
}

function largestGroup(cards: readonly Card[], terms: Terms): Card[] {
  let largest: Card[] = [];
  for (let rank = 0; rank < JOKER_RANK; rank++) {
    const ofRank = cards.filter((card) => rankOf(card) === rank);
    const group = terms.duplicates ? ofRank : [...new Set(ofRank)];
    if (group.length >= largest.length) largest = group;
  }
  return largest;
}

/** How near a hand is to the contract. Every set is full exactly when the contract can be laid. */
export function contractProgress(hand: readonly Card[], terms: Terms): SetProgress[] {
  const complete = findSets(hand, terms.sizes, terms);
  if (complete) return complete.map((cards) => ({ size: cards.length, cards })).sort((a, b) => b.size - a.size);
  const wilds = hand.filter((card) => isWild(card, terms));
  const naturals = hand.filter((card) => !isWild(card, terms));
  return terms.sizes.map((size) => {
    const group = largestGroup(naturals, terms).slice(0, size);
    for (const card of group) naturals.splice(naturals.indexOf(card), 1);
    const room = size - Math.max(group.length, naturalsNeeded(size, terms));
    return { size, cards: [...group, ...wilds.splice(0, room)] };
  });
}

/** Whether the hand is too small for the contract, and grows only by buying. */
export const mustGrow = ({ board: { down, terms, rules }, seat, hand }: TenPenniesSight): boolean =>
  !down[seat] && hand.length + 1 < contractSize(terms) && rules.turnDraws === 1;
