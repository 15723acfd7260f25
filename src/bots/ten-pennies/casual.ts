// A player with no memory: it collects its longest ranks, lays down all it can, and throws its highest-scoring odd card.
import { type Card, JOKER_RANK, rankOf } from '../../core/card.ts';
import type { Random } from '../../core/random.ts';
import type { TenPennies, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { findSets } from '../../games/ten-pennies/find-sets.ts';
import { pointsOf } from '../../games/ten-pennies/ledger.ts';
import { discard, layoff, meld, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { fits } from '../../games/ten-pennies/set.ts';
import { FEWEST_NATURALS, isWild, naturalsNeeded, SMALLEST_SET, spaceForWilds } from '../../games/ten-pennies/terms.ts';
import type { Bot } from '../bot.ts';
import { answerOffer } from './answers.ts';
import { HandCounts } from './hand-counts.ts';
import { planToGoOut } from './plans.ts';
import { usefulSwap } from './swaps.ts';

const counts = new HandCounts();
const ONE_SMALL_SET = [SMALLEST_SET];

function wantsDiscard({ board, seat, hand }: TenPenniesSight): boolean {
  if (board.down[seat]) return false;
  const { terms, rules } = board;
  const card = board.discards[board.discards.length - 1];
  counts.read(hand, terms);
  if (isWild(card, terms)) {
    return counts.wilds < terms.wildLimit * terms.sizes.length && !findSets(hand, terms.sizes, terms);
  }
  const length = counts.lengths[rankOf(card)];
  if (length < 2 || (!terms.duplicates && counts.faces[card] > 0)) return false;
  const roundsToCome = rules.contracts.length - board.round;
  if ((board.buysLeft[seat] ?? Number.POSITIVE_INFINITY) <= Math.min(roundsToCome, (rules.buys ?? 0) - 1)) return false;
  let longer = 0;
  for (let rank = 0; rank < JOKER_RANK; rank++) if (counts.lengths[rank] > length) longer++;
  if (longer >= terms.sizes.length) return false;
  const size = terms.sizes[longer];
  return length < Math.max(size - counts.wilds, naturalsNeeded(size, terms)) && !findSets(hand, terms.sizes, terms);
}

function findLayoff({ board, hand }: TenPenniesSight, wild: boolean): TenPenniesMove | null {
  const { sets, terms } = board;
  for (const card of hand) {
    if (isWild(card, terms) !== wild) continue;
    for (let set = 0; set < sets.length; set++) if (fits(sets[set], card, terms)) return layoff(set, card);
  }
  return null;
}

function findMeld({ board, hand }: TenPenniesSight, sizes: readonly number[]): TenPenniesMove | null {
  const sets = findSets(hand, sizes, board.terms);
  return sets && meld(sets);
}

function layDown(sight: TenPenniesSight): TenPenniesMove | null {
  const { terms, down } = sight.board;
  const { longest, wilds } = counts;
  if (!down[sight.seat]) {
    return longest + Math.min(wilds, terms.wildLimit) >= terms.sizes[0] ? findMeld(sight, terms.sizes) : null;
  }
  if (longest >= SMALLEST_SET) return findMeld(sight, ONE_SMALL_SET);
  return (
    findLayoff(sight, false) ??
    (wilds > 0 && longest >= FEWEST_NATURALS ? findMeld(sight, ONE_SMALL_SET) : null) ??
    findLayoff(sight, true)
  );
}

function usefulness({ board, seat, hand }: TenPenniesSight, card: Card): number {
  const { terms } = board;
  const down = board.down[seat];
  if (isWild(card, terms)) {
    const spare = down ? hand.length < SMALLEST_SET : spaceForWilds(0, terms) === 0;
    return spare ? 0 : Number.POSITIVE_INFINITY;
  }
  if (!terms.duplicates && counts.faces[card] > 1) return 1;
  const length = counts.lengths[rankOf(card)];
  return length === 1 && !down && board.sets.some((set) => fits(set, card, terms)) ? 1.5 : length;
}

function worstCard(sight: TenPenniesSight, random: Random): Card {
  let worst = sight.hand[0];
  let least = Number.POSITIVE_INFINITY;
  let dearest = -1;
  let tied = 0;
  for (const card of sight.hand) {
    const use = usefulness(sight, card);
    if (use > least) continue;
    const points = pointsOf(card, sight.board.rules);
    if (use < least || points > dearest) tied = 0;
    else if (points < dearest) continue;
    if (++tied === 1 || random.below(tied) === 0) worst = card;
    least = use;
    dearest = points;
  }
  return worst;
}

export const casual: Bot<TenPennies> = (sight, random) => {
  if (sight.board.phase === 'offer') return answerOffer(sight, wantsDiscard);
  const swap = usefulSwap(sight);
  if (swap) return swap;
  counts.read(sight.hand, sight.board.terms);
  const laying = layDown(sight);
  return laying ? (planToGoOut(sight)?.moves[0] ?? laying) : discard(worstCard(sight, random));
};
