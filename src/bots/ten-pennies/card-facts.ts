// What a player can count or look up about a card or a hand, for hints and contrasts.
import { type Card, FACES, rankOf } from '../../core/card.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { packOf } from '../../games/ten-pennies/pack.ts';
import { contractProgress } from '../../games/ten-pennies/progress.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { isWild, spaceForWilds } from '../../games/ten-pennies/terms.ts';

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

/** A house rule can leave no room for a wild in any set. */
export const isUsefulWild = ({ terms }: TenPenniesBoard, card: Card): boolean =>
  isWild(card, terms) && spaceForWilds(0, terms) > 0;

/** The cards that are neither in the hand nor face up. */
export function unseenCards({ board, hand }: TenPenniesSight): Card[] {
  const seen = new Int8Array(FACES);
  for (const card of [...hand, ...board.discards, ...board.sets.flatMap(({ cards }) => cards)]) seen[card]++;
  return packOf(board.rules.decks).filter((card) => seen[card]-- <= 0);
}

/** A player who is down and holds no more than this may go out on any turn. */
const FEW_CARDS = 3;

/** How many cards the other player who is nearest to going out holds, if any is near. */
export function cardsOfNearlyOut({ board: { down, handSizes }, seat }: TenPenniesSight): number | undefined {
  const fewest = Math.min(...handSizes.filter((_, other) => other !== seat && down[other]));
  return fewest <= FEW_CARDS ? fewest : undefined;
}
