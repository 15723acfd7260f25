import { type Card, cardOf, rankOf, suitOf } from '../../core/card.ts';

/** A set of cards: for each suit, a bit for each rank. */
export type Masks = [number, number, number, number];

export const noCards = (): Masks => [0, 0, 0, 0];
export const copyMasks = (masks: Readonly<Masks>): Masks => [masks[0], masks[1], masks[2], masks[3]];
export const has = (masks: Readonly<Masks>, card: Card): boolean => ((masks[suitOf(card)] >> rankOf(card)) & 1) === 1;

export function masksOf(cards: readonly Card[]): Masks {
  const masks = noCards();
  for (const card of cards) masks[suitOf(card)] |= 1 << rankOf(card);
  return masks;
}

/** Adds one suit's cards to a list, lowest first. */
export function pushSuit(cards: Card[], suit: number, mask: number): Card[] {
  for (let left = mask; left !== 0; left &= left - 1) cards.push(cardOf(31 - Math.clz32(left & -left), suit));
  return cards;
}

/** Suit by suit, lowest first. */
export function cardsIn(masks: Readonly<Masks>): Card[] {
  const cards: Card[] = [];
  for (let suit = 0; suit < 4; suit++) pushSuit(cards, suit, masks[suit]);
  return cards;
}
