// Which offers are put to someone who would rather not be asked about every one.
import { type Card, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from './board.ts';
import { contractProgress, mustGrow } from './progress.ts';
import { drawsWithBuy } from './rules.ts';
import { fits } from './set.ts';
import { isWild, type Terms } from './terms.ts';

/** Whether the card on offer is wild, is of a rank in the hand, or can be laid off. */
export function concerns({ board, seat, hand }: TenPenniesSight): boolean {
  const card = board.discards[board.discards.length - 1];
  return (
    isWild(card, board.terms) ||
    hand.some((held) => rankOf(held) === rankOf(card)) ||
    (board.down[seat] && board.sets.some((set) => fits(set, card, board.terms)))
  );
}

const towardContract = (hand: readonly Card[], terms: Terms): number =>
  contractProgress(hand, terms).reduce((total, { cards }) => total + cards.length, 0);

/**
 * Whether a sensible player might buy the card on offer. A buy pays only toward the contract, unless it adds no more
 * cards than the draw that it replaces.
 */
export function mightAccept(sight: TenPenniesSight): boolean {
  const { board, seat, hand } = sight;
  const { terms, discards, rules } = board;
  const card = discards[discards.length - 1];
  if (board.down[seat]) {
    const replacesDraw = seat === board.turn && drawsWithBuy(rules, true) < rules.turnDraws;
    return replacesDraw && board.sets.some((set) => fits(set, card, terms));
  }
  if (mustGrow(sight)) return true;
  if (isWild(card, terms)) return true;
  const ofRank = hand.filter((held) => rankOf(held) === rankOf(card));
  if (ofRank.length === 0 || (ofRank.includes(card) && !terms.duplicates)) return false;
  const savingBuys = board.buysLeft[seat] !== null && board.round < rules.contracts.length;
  if (!savingBuys) return true;
  if (towardContract([...hand, card], terms) > towardContract(hand, terms)) return true;
  // A set of another rank is a second chance, which matters when wilds make rounds short.
  return ofRank.length > 1 && terms.twosWild;
}
