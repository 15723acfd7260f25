import { type Card, FACES, JOKER, SUITS } from '../../core/card.ts';
import { isWild, naturalsNeeded, type Terms } from './terms.ts';

const packs: (readonly Card[])[] = [];

/** In pack order. Each deck has two jokers. */
export function packOf(decks: number): readonly Card[] {
  packs[decks] ??= Array.from({ length: FACES }, (_, card) =>
    Array.from({ length: card === JOKER ? 2 * decks : decks }, () => card),
  ).flat();
  return packs[decks];
}

/** Whether a whole pack holds a round's contract. It has more natural ranks than a contract has sets, so none is shared. */
export function packSupplies(decks: number, terms: Terms): boolean {
  const naturals = SUITS.length * (terms.duplicates ? decks : 1);
  const wilds = terms.sizes.reduce((total, size) => total + Math.max(0, size - naturals), 0);
  return (
    terms.sizes.every((size) => naturalsNeeded(size, terms) <= naturals) &&
    wilds <= packOf(decks).filter((card) => isWild(card, terms)).length
  );
}
