// Tells apart two discards, by what the card that is kept is worth and who might want the one that is thrown.
import { type Card, makeCard, rankOf } from '../../core/card.ts';
import { listOf } from '../../core/linked-list.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { pointsOf } from '../../games/ten-pennies/ledger.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { cardsShort, fitsTable, partners, unseenPartners } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';

/** How many cards of this one's rank the other players have picked up from the pile this round, and thrown on it. */
function seenOfRank({ board, seat }: TenPenniesSight, card: Card): { picked: number; thrown: number } {
  const seen = { picked: 0, thrown: 0 };
  let offered = board.upcard as Card;
  for (const step of listOf(board.steps)) {
    if (step === 'restock') continue;
    const { move } = step;
    if (move.kind === 'discard') offered = move.card;
    if (step.seat === seat || rankOf(offered) !== rankOf(card)) continue;
    if (move.kind === 'discard') seen.thrown++;
    else if (move.kind === 'buy' || move.kind === 'take') seen.picked++;
  }
  return seen;
}

function weigh(sight: TenPenniesSight, card: Card) {
  const { board, hand } = sight;
  const rest = { ...sight, hand: hand.filter((_, place) => place !== hand.indexOf(card)) };
  const wild = isWild(card, board.terms);
  return {
    wild,
    short: cardsShort(rest),
    fits: fitsTable(board, card),
    twin: !wild && !board.terms.duplicates && rest.hand.includes(card),
    partners: wild ? 0 : partners(rest, card),
    points: pointsOf(card, board.rules),
    unseen: wild ? 0 : unseenPartners(sight, card),
    ...seenOfRank(sight, card),
  };
}

/** The facts are in the order in which they usually matter. */
export function contrastDiscards(sight: TenPenniesSight, betterCard: Card, otherCard: Card): TenPenniesFact {
  const [better, other] = [weigh(sight, betterCard), weigh(sight, otherCard)];
  const both = { card: makeCard(betterCard), other: makeCard(otherCard) };
  const counts = (key: 'short' | 'partners' | 'unseen' | 'thrown') => ({
    ...both,
    count: better[key],
    otherCount: other[key],
  });
  const naturals = !better.wild && !other.wild;
  if (other.wild && !better.wild) return fact('keeps-wild', both);
  if (better.short < other.short) return fact('keeps-contract', counts('short'));
  if (other.fits && !better.fits) return fact('keeps-lay-off', both);
  if (better.twin && other.partners > 0) return fact('throws-twin', { ...both, otherCount: other.partners });
  if (naturals && better.partners < other.partners) return fact('keeps-group', counts('partners'));
  if (better.points > other.points) {
    return fact('throws-dearer', { ...both, points: better.points, otherPoints: other.points });
  }
  if (naturals) {
    if (better.twin && !other.twin) return fact('throws-spare', both);
    if (other.picked > 0 && better.picked === 0) return fact('rank-collected', both);
    if (better.unseen < other.unseen) return fact('more-to-come', counts('unseen'));
    if (better.thrown > other.thrown) return fact('rank-unwanted', counts('thrown'));
  }
  return JSON.stringify(better) === JSON.stringify(other) ? ALIKE : NO_SIMPLE_REASON;
}
