// Tells apart two moves of a turn, of which at least one is a meld, a lay-off or a swap.
import { type Card, makeCard, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { check } from '../../games/ten-pennies/check.ts';
import { canBuy, leftoverOf } from '../../games/ten-pennies/ledger.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { ALIKE, fact, NO_SIMPLE_REASON } from '../wording.ts';
import { fitsTable, isUsefulWild, unseenCards } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';
import { after, canGoOut } from './swaps.ts';

const pointsHeld = ({ board, hand }: TenPenniesSight): number => leftoverOf(hand, board.rules).points;

/** The hand and the table as the move leaves them. */
function weigh(before: TenPenniesSight, move: TenPenniesMove) {
  const sight = after(before, move);
  const { board, hand } = sight;
  const hasPartner = (card: Card, place: number): boolean =>
    !isWild(card, board.terms) &&
    hand.some((held, at) => at !== place && rankOf(held) === rankOf(card) && (held !== card || board.terms.duplicates));
  const unseen = unseenCards(sight);
  return {
    sight,
    goesOut: move.kind === 'discard' ? hand.length === 0 : canGoOut(sight),
    cards: hand.length,
    points: pointsHeld(sight),
    wilds: hand.filter((card) => isUsefulWild(board, card)).length,
    layOffs: hand.filter((card) => fitsTable(board, card)).length,
    grouped: hand.filter(hasPartner).length,
    openSets: board.sets
      .slice(before.board.sets.length)
      .filter((set) => unseen.some((card) => fits(set, card, board.terms))).length,
  };
}

type Outcome = ReturnType<typeof weigh>;

const counts = (better: Outcome, other: Outcome, key: 'cards' | 'wilds' | 'layOffs' | 'grouped') => ({
  count: better[key],
  otherCount: other[key],
});

const fewerPoints = (better: Outcome, other: Outcome): TenPenniesFact | undefined =>
  better.points < other.points
    ? fact('lays-more-points', { points: better.points, otherPoints: other.points })
    : undefined;

const fewerOpenSets = (better: Outcome, other: Outcome): TenPenniesFact | undefined =>
  better.openSets < other.openSets ? fact('opens-no-set', { count: other.openSets - better.openSets }) : undefined;

function forHoldingBack({ board, seat }: TenPenniesSight, better: Outcome, other: Outcome): TenPenniesFact | undefined {
  if (!board.down[seat] && !board.rules.buyAfterContract && canBuy(board, seat)) return fact('keeps-buying', {});
  const opens = fewerOpenSets(better, other);
  if (opens) return opens;
  // The other move has its discard still to come.
  const otherCount = other.cards - 1;
  return better.cards > otherCount
    ? fact('keeps-more-cards', { count: better.cards, otherCount })
    : fewerPoints(better, other);
}

function byWhatIsLeft(better: Outcome, other: Outcome): TenPenniesFact {
  const points = fewerPoints(better, other);
  if (points) return points;
  if (better.cards < other.cards) return fact('lays-more-cards', counts(better, other, 'cards'));
  if (better.layOffs > other.layOffs) return fact('more-lay-offs', counts(better, other, 'layOffs'));
  if (better.grouped > other.grouped) return fact('keeps-together', counts(better, other, 'grouped'));
  const alike = (['points', 'cards', 'wilds'] as const).every((key) => better[key] === other[key]);
  return fewerOpenSets(better, other) ?? (alike ? ALIKE : NO_SIMPLE_REASON);
}

export function contrastLays(
  sight: TenPenniesSight,
  betterMove: TenPenniesMove,
  otherMove: TenPenniesMove,
): TenPenniesFact {
  const { board, seat } = sight;
  const [better, other] = [weigh(sight, betterMove), weigh(sight, otherMove)];
  if (better.goesOut && !other.goesOut) return fact('way-out', {});
  if (better.goesOut) return ALIKE;
  if (other.goesOut) return NO_SIMPLE_REASON;
  if (betterMove.kind === 'swap' && better.wilds > other.wilds) {
    return fact('wins-wild', { card: makeCard(betterMove.wild) });
  }
  if (otherMove.kind === 'discard') {
    const details = { other: makeCard(otherMove.card), points: pointsHeld(sight) - better.points };
    return details.points > 0 ? fact(board.down[seat] ? 'lays-first' : 'lays-contract', details) : NO_SIMPLE_REASON;
  }
  if (better.wilds > other.wilds) return fact('saves-wild', counts(better, other, 'wilds'));
  if (betterMove.kind === 'discard') return forHoldingBack(sight, better, other) ?? NO_SIMPLE_REASON;
  if (!check(better.sight, otherMove) && !check(other.sight, betterMove)) return fact('either-order', {});
  return byWhatIsLeft(better, other);
}
