// What a player can count or look up about a card or a hand, for hints and contrasts.
import { type Card, cardOf, rankOf, SUITS } from '../../core/card.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { contractProgress } from '../../games/ten-pennies/progress.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';

/** The most naturals in the hand that could share one set with this card, if it would make their group longer. */
export function partners({ board, hand }: TenPenniesSight, card: Card): number {
  const ofRank = hand.filter((held) => rankOf(held) === rankOf(card));
  if (board.terms.duplicates) return ofRank.length;
  return ofRank.includes(card) ? 0 : new Set(ofRank).size;
}

export const fitsTable = ({ sets, terms }: TenPenniesBoard, card: Card): boolean =>
  sets.some((set) => fits(set, card, terms));

/** How many cards the hand lacks for the contract. None once that is laid. */
export function cardsShort({ board, seat, hand }: TenPenniesSight): number {
  if (board.down[seat]) return 0;
  return contractProgress(hand, board.terms).reduce((short, { size, cards }) => short + size - cards.length, 0);
}

export const wildsHeld = ({ board, hand }: TenPenniesSight): number =>
  hand.filter((card) => isWild(card, board.terms)).length;

/** How many cards that are neither in the hand nor face up would make the group of this natural longer. */
export function unseenPartners({ board, hand }: TenPenniesSight, card: Card): number {
  const seen = [...hand, ...board.discards, ...board.sets.flatMap(({ cards }) => cards)];
  return SUITS.map((_, suit) => cardOf(rankOf(card), suit))
    .filter((face) => board.terms.duplicates || !hand.includes(face))
    .reduce((unseen, face) => unseen + board.rules.decks - seen.filter((each) => each === face).length, 0);
}
