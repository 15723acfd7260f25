// Tells apart two moves of a turn, of which at least one is a meld, a lay-off or a swap.
import { inPackOrder, makeCard } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { check } from '../../games/ten-pennies/check.ts';
import { canBuy, leftoverOf } from '../../games/ten-pennies/ledger.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { fitsTable, partners, wildsHeld } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';
import { after, canGoOut } from './swaps.ts';

const pointsHeld = ({ board, hand }: TenPenniesSight): number => leftoverOf(hand, board.rules).points;

/** The hand and the table as the move leaves them. */
function weigh(before: TenPenniesSight, move: TenPenniesMove) {
  const sight = after(before, move);
  const { board, hand } = sight;
  const hasPartner = (card: number): boolean =>
    !isWild(card, board.terms) &&
    partners(
      {
        ...sight,
        hand: hand
          .filter((held) => held !== card)
          .concat(board.terms.duplicates ? hand.filter((held) => held === card).slice(1) : []),
      },
      card,
    ) > 0;
  return {
    sight,
    goesOut: move.kind === 'discard' ? hand.length === 0 : canGoOut(sight),
    cards: hand.length,
    points: pointsHeld(sight),
    wilds: wildsHeld(sight),
    layOffs: hand.filter((card) => fitsTable(board, card)).length,
    grouped: hand.filter(hasPartner).length,
    sets: board.sets.length,
  };
}

const allowsNext = (sight: TenPenniesSight, move: TenPenniesMove): boolean => check(sight, move) === null;

export function contrastLays(
  sight: TenPenniesSight,
  betterMove: TenPenniesMove,
  otherMove: TenPenniesMove,
): TenPenniesFact {
  const { board, seat } = sight;
  const [better, other] = [weigh(sight, betterMove), weigh(sight, otherMove)];
  const counts = (key: 'cards' | 'wilds' | 'layOffs' | 'grouped') => ({ count: better[key], otherCount: other[key] });
  if (better.goesOut && !other.goesOut) return fact('way-out', {});
  if (better.goesOut) return ALIKE;
  if (other.goesOut) return NO_SIMPLE_REASON;
  if (betterMove.kind === 'swap' && better.wilds > other.wilds) {
    return fact('wins-wild', { card: makeCard(betterMove.wild) });
  }
  if (otherMove.kind === 'discard') {
    const details = { other: makeCard(otherMove.card), points: pointsHeld(sight) - better.points };
    return fact(board.down[seat] ? 'lays-first' : 'lays-contract', details);
  }
  const holdsBack = betterMove.kind === 'discard';
  if (better.wilds > other.wilds) return fact('saves-wild', counts('wilds'));
  if (holdsBack && !board.down[seat] && !board.rules.buyAfterContract && canBuy(board, seat)) {
    return fact('keeps-buying', {});
  }
  if (!holdsBack && allowsNext(better.sight, otherMove) && allowsNext(other.sight, betterMove)) {
    return fact('either-order', {});
  }
  if (better.points < other.points && (!holdsBack || otherMove.kind === 'swap')) {
    return fact('lays-more-points', { points: better.points, otherPoints: other.points });
  }
  if (better.cards < other.cards) return fact('lays-more-cards', counts('cards'));
  if (!holdsBack && better.layOffs > other.layOffs) return fact('more-lay-offs', counts('layOffs'));
  if (board.down[seat] || !holdsBack) {
    if (better.grouped > other.grouped) return fact('keeps-together', counts('grouped'));
  }
  if (better.sets < other.sets) return fact('opens-no-set', { count: other.sets - better.sets });
  const sameHand = String(inPackOrder(better.sight.hand)) === String(inPackOrder(other.sight.hand));
  return sameHand && !holdsBack ? ALIKE : NO_SIMPLE_REASON;
}
