// Tells apart two answers to an offer.
import { type Card, makeCard } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { pointsOf } from '../../games/ten-pennies/ledger.ts';
import { TAKE } from '../../games/ten-pennies/move.ts';
import { addDraws, offers } from '../../games/ten-pennies/offer.ts';
import { mustGrow } from '../../games/ten-pennies/progress.ts';
import { contractSize, isWild } from '../../games/ten-pennies/terms.ts';
import { fact, NO_SIMPLE_REASON } from '../wording.ts';
import { cardsShort, fitsTable, partners } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';
import { after, canGoOut } from './swaps.ts';

export type Answer = 'buy' | 'take' | 'decline';

/** A player who is down and holds no more than this may go out on any turn. */
const FEW_CARDS = 3;

/** How many cards the seat gets by an answer. */
function cardsFrom({ board: { rules, turn }, seat }: TenPenniesSight, answer: Answer): number {
  if (answer === 'take') return 1;
  const draws = addDraws([], rules, turn as number, answer === 'buy' ? seat : null);
  return draws.filter((drawer) => drawer === seat).length + (answer === 'buy' ? 1 : 0);
}

const withCard = (sight: TenPenniesSight, card: Card): TenPenniesSight => ({ ...sight, hand: [...sight.hand, card] });

/** What the card itself does for the hand. */
function worthHaving(sight: TenPenniesSight, offered: Card): TenPenniesFact | undefined {
  const { board } = sight;
  const card = makeCard(offered);
  const [count, otherCount] = [cardsShort(withCard(sight, offered)), cardsShort(sight)];
  if (count === 0 && otherCount === 1) return fact('offer-completes', { card });
  if (isWild(offered, board.terms)) return fact('offer-wild', { card });
  if (count > 0 && count < otherCount) return fact('offer-nearer', { card, count, otherCount });
  if (fitsTable(board, offered)) return fact('offer-fits', { card });
  const matches = partners(sight, offered);
  return matches > 0 ? fact('offer-matches', { card, count: matches }) : undefined;
}

/** `gained` is how many more cards the better answer brings than the other. */
function byNumber(sight: TenPenniesSight, better: Answer, gained: number): TenPenniesFact | undefined {
  const { board, seat, hand } = sight;
  if (gained < 0 && board.down[seat]) return fact('fewer-cards', { count: -gained });
  if (gained <= 0) return undefined;
  if (better === 'buy' && mustGrow(sight)) {
    return fact('hand-too-small', { count: contractSize(board.terms), otherCount: hand.length });
  }
  const lastBuys = better === 'buy' && board.buysLeft[seat] !== null && board.round === board.rules.contracts.length;
  return fact(lastBuys ? 'last-buys' : 'more-cards', { count: gained });
}

function againstBuying(sight: TenPenniesSight, offered: Card, added: number): TenPenniesFact {
  const { board, seat } = sight;
  const card = makeCard(offered);
  if (board.down[seat] && added > 0) return fact('fewer-cards', { count: added });
  const short = cardsShort(sight);
  if (!board.down[seat] && short === 0) return fact('contract-in-hand', { card });
  const fewest = Math.min(...board.handSizes.filter((_, other) => other !== seat && board.down[other]));
  if (fewest <= FEW_CARDS && added > 0) return fact('round-ending', { count: added, otherCount: fewest });
  if (!isWild(offered, board.terms) && partners(sight, offered) === 0) return fact('buy-no-match', { card });
  if (short > 0 && cardsShort(withCard(sight, offered)) === short) return fact('buy-no-nearer', { card, count: short });
  const count = board.buysLeft[seat];
  const rounds = board.rules.contracts.length - board.round + 1;
  if (count !== null && rounds > 1) return fact('keeps-buy', { count, rounds });
  return fact('buy-costs', { card, points: pointsOf(offered, board.rules) });
}

function againstTaking(sight: TenPenniesSight, offered: Card): TenPenniesFact | undefined {
  const { board, seat } = sight;
  const card = makeCard(offered);
  if (board.down[seat] && !fitsTable(board, offered)) return fact('take-no-lay', { card });
  if (!isWild(offered, board.terms) && partners(sight, offered) === 0 && !board.down[seat]) {
    return fact('take-no-match', { card });
  }
  const short = cardsShort(sight);
  return short > 0 && cardsShort(withCard(sight, offered)) === short ? fact('take-no-nearer', { card }) : undefined;
}

export function contrastAnswers(sight: TenPenniesSight, better: Answer, other: Answer): TenPenniesFact {
  const { rules } = sight.board;
  const offered = offers.card(sight.board);
  const card = makeCard(offered);
  const gained = cardsFrom(sight, better) - cardsFrom(sight, other);
  if (better === 'decline' && other === 'buy') return againstBuying(sight, offered, -gained);
  if (better === 'take' && other === 'buy') return fact('take-is-free', { card });
  const counted = byNumber(sight, better, gained);
  if (better === 'decline') return againstTaking(sight, offered) ?? counted ?? NO_SIMPLE_REASON;
  if (other === 'take') return counted ?? NO_SIMPLE_REASON;
  if (better === 'take' && canGoOut(after(sight, TAKE))) return fact('offer-goes-out', { card });
  const points = pointsOf(offered, rules);
  const cheap =
    points === Math.min(...Object.values(rules.points)) && points < Math.max(...Object.values(rules.points));
  return worthHaving(sight, offered) ?? counted ?? (cheap ? fact('offer-cheap', { card, points }) : NO_SIMPLE_REASON);
}
