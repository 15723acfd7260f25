import { type Card, rankOf, suitOf } from '../../core/card.ts';
import { isWild, spaceForWilds, type Terms } from './terms.ts';

/** A set on the table. It is never changed: a lay-off replaces it. */
export interface LaidSet {
  readonly owner: number;
  readonly cards: readonly Card[];
  readonly rank: number;
  readonly wilds: number;
  /** A bit for each suit among its naturals. */
  readonly suits: number;
}

/** `cards` must be a valid set. */
export function laidSet(owner: number, cards: readonly Card[], terms: Terms): LaidSet {
  let rank = 0;
  let wilds = 0;
  let suits = 0;
  for (const card of cards) {
    if (isWild(card, terms)) wilds++;
    else {
      rank = rankOf(card);
      suits |= 1 << suitOf(card);
    }
  }
  return { owner, cards, rank, wilds, suits };
}

/** Whether a card may be laid off on a set. */
export function fits(set: LaidSet, card: Card, terms: Terms): boolean {
  if (isWild(card, terms)) return spaceForWilds(set.wilds, terms) > 0;
  return rankOf(card) === set.rank && (terms.duplicates || ((set.suits >> suitOf(card)) & 1) === 0);
}

/** The wilds of a set, each face once, whose place this card could take. */
export function wildsFreedBy(set: LaidSet, card: Card, terms: Terms): Card[] {
  if (set.wilds === 0 || isWild(card, terms) || !fits(set, card, terms)) return [];
  return set.cards.filter((laid, place) => isWild(laid, terms) && set.cards.indexOf(laid) === place);
}

export function afterSwap(set: LaidSet, card: Card, wild: Card, terms: Terms): LaidSet {
  const cards = set.cards.slice();
  cards[cards.indexOf(wild)] = card;
  return laidSet(set.owner, cards, terms);
}
