// Tells apart two discards, by what the card that is kept is worth and who might want the one that is thrown.
import { type Card, makeCard, rankOf } from '../../core/card.ts';
import { listOf } from '../../core/linked-list.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { canBuy, pointsOf } from '../../games/ten-pennies/ledger.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { cardsOfNearlyOut, cardsShort, fitsTable, isUsefulWild, partners, unseenCards } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';

/** How many cards of this one's rank the other players have picked up this round, and thrown away or passed over. */
function seenOfRank({ board, seat }: TenPenniesSight, card: Card): { picked: number; unwanted: number } {
  const seen = { picked: 0, unwanted: 0 };
  let offered = board.upcard as Card;
  for (const step of listOf(board.steps)) {
    if (step === 'restock') continue;
    const { move } = step;
    if (move.kind === 'discard') offered = move.card;
    if (step.seat === seat || rankOf(offered) !== rankOf(card)) continue;
    if (move.kind === 'discard' || move.kind === 'decline') seen.unwanted++;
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
    unseen: unseenCards(sight).filter((each) => rankOf(each) === rankOf(card) && partners(sight, each) > 0).length,
    laid: board.sets.some(({ rank }) => rank === rankOf(card)),
    ranks: new Set(rest.hand.filter((held) => !isWild(held, board.terms)).map(rankOf)).size,
    ...seenOfRank(sight, card),
  };
}

/** The facts are in the order in which they usually matter. */
export function contrastDiscards(sight: TenPenniesSight, betterCard: Card, otherCard: Card): TenPenniesFact {
  const [better, other] = [weigh(sight, betterCard), weigh(sight, otherCard)];
  const both = { card: makeCard(betterCard), other: makeCard(otherCard) };
  const counts = (key: 'short' | 'partners' | 'unseen' | 'unwanted') => ({
    ...both,
    count: better[key],
    otherCount: other[key],
  });
  const { board, seat } = sight;
  const naturals = !better.wild && !other.wild;
  if (isUsefulWild(board, otherCard) && !better.wild) return fact('keeps-wild', both);
  if (better.short < other.short) return fact('keeps-contract', counts('short'));
  if (other.fits && !better.fits) return fact('keeps-lay-off', both);
  if (better.twin && other.partners > 0) return fact('throws-twin', { ...both, otherCount: other.partners });
  if (naturals && better.partners < other.partners) return fact('keeps-group', counts('partners'));
  const points = { ...both, points: better.points, otherPoints: other.points };
  if (better.points > other.points) {
    const held = cardsOfNearlyOut(sight);
    return held ? fact('throws-dearer-in-time', { ...points, held }) : fact('throws-dearer', points);
  }
  if (naturals) {
    if (better.twin && !other.twin) return fact('throws-spare', both);
    if (better.laid && !better.fits && !other.laid) return fact('throws-refused', both);
    if (other.picked > 0 && better.picked === 0) return fact('rank-collected', both);
    if (better.unseen < other.unseen) return fact('more-to-come', counts('unseen'));
    if (better.unwanted > other.unwanted) return fact('rank-unwanted', counts('unwanted'));
    if (board.down[seat] && better.ranks > other.ranks)
      return fact('keeps-more-ranks', { ...both, count: better.ranks });
    if (better.points < other.points && !board.down.includes(true) && canBuy(board, seat) && other.unseen > 0) {
      return fact('dear-cards-come', points);
    }
  }
  const alike = (['wild', 'short', 'fits', 'partners', 'points'] as const).every((key) => better[key] === other[key]);
  return alike ? ALIKE : NO_SIMPLE_REASON;
}
