import { type Card, FACES, JOKER } from '../../core/card.ts';

export const CARDS_DEALT = 11;
/** The discard, and two from the stock. */
export const CARDS_A_BUY = 3;

const packs: (readonly Card[])[] = [];

/** In pack order. Each deck has two jokers. */
export function packOf(decks: number): readonly Card[] {
  packs[decks] ??= Array.from({ length: FACES }, (_, card) =>
    Array.from({ length: card === JOKER ? 2 * decks : decks }, () => card),
  ).flat();
  return packs[decks];
}
