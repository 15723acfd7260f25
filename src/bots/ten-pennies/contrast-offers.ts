// Tells apart two answers to an offer.
import { type Card, makeCard } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { pointsOf } from '../../games/ten-pennies/ledger.ts';
import { TAKE } from '../../games/ten-pennies/move.ts';
import { addDraws, offers } from '../../games/ten-pennies/offer.ts';
import { mustGrow } from '../../games/ten-pennies/progress.ts';
import { contractSize, isWild } from '../../games/ten-pennies/terms.ts';
import { fact, NO_SIMPLE_REASON } from '../wording.ts';
import { cardsOfNearlyOut, cardsShort, fitsTable, isUsefulWild, partners, unseenCards } from './card-facts.ts';
import type { TenPenniesFact } from './sentences.ts';
import { after, canGoOut } from './swaps.ts';

export type Answer = 'buy' | 'take' | 'decline';

/** How many cards the seat gets by an answer. */
function cardsFrom({ board: { rules, turn }, seat }: TenPenniesSight, answer: Answer): number {
  if (answer === 'take') return 1;
  const draws = addDraws([], rules, turn as number, answer === 'buy' ? seat : null);
  return draws.filter((drawer) => drawer === seat).length + (answer === 'buy' ? 1 : 0);
}

const unseenFaces = (sight: TenPenniesSight): Card[] => [...new Set(unseenCards(sight))];

const withCard = (sight: TenPenniesSight, card: Card): TenPenniesSight => ({ ...sight, hand: [...sight.hand, card] });

/** What the card itself does for the hand. */
function worthHaving(sight: TenPenniesSight, offered: Card): TenPenniesFact | undefined {
  const { board } = sight;
  const card = makeCard(offered);
  const [count, otherCount] = [cardsShort(withCard(sight, offered)), cardsShort(sight)];
  if (count === 0 && otherCount === 1) return fact('offer-completes', { card });
  if (isUsefulWild(board, offered)) return fact('offer-wild', { card });
  if (count > 0 && count < otherCount) return fact('offer-nearer', { card, count, otherCount });
  if (fitsTable(board, offered)) return fact('offer-fits', { card });
  const matches = isWild(offered, board.terms) ? 0 : partners(sight, offered);
  return matches > 0 ? fact('offer-matches', { card, count: matches }) : undefined;
}

/** `gained` is how many more cards the better answer brings than the other. */
function byNumber(sight: TenPenniesSight, better: Answer, gained: number): TenPenniesFact | undefined {
  const { board, seat, hand } = sight;
  if (gained < 0 && board.down[seat] && better !== 'decline') {
    return fact('fewer-cards', { card: makeCard(offers.card(board)), count: -gained });
  }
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
  if (board.down[seat] && added > 0) return fact('buy-adds-cards', { card, count: added });
  const short = cardsShort(sight);
  if (!board.down[seat] && short === 0) return fact('contract-in-hand', { card });
  const held = cardsOfNearlyOut(sight);
  if (held && added > 0) return fact('round-ending', { count: added, otherCount: held });
  if (!isWild(offered, board.terms) && partners(sight, offered) === 0) return fact('buy-no-match', { card });
  if (short > 0 && cardsShort(withCard(sight, offered)) === short) return fact('buy-no-nearer', { card });
  const count = board.buysLeft[seat];
  const rounds = board.rules.contracts.length - board.round + 1;
  if (count !== null && rounds > 1) return fact('keeps-buy', { count, rounds });
  return fact('buy-costs', { card, points: pointsOf(offered, board.rules) });
}

function againstTaking(sight: TenPenniesSight, offered: Card): TenPenniesFact | undefined {
  const { board, seat } = sight;
  const card = makeCard(offered);
  const drawDoesMore = (helps: (card: Card) => boolean): boolean => !helps(offered) && unseenFaces(sight).some(helps);
  if (board.down[seat] && drawDoesMore((each) => fitsTable(board, each))) return fact('take-no-lay', { card });
  if (drawDoesMore((each) => isUsefulWild(board, each) || (!isWild(each, board.terms) && partners(sight, each) > 0))) {
    return fact('take-no-match', { card });
  }
  const short = cardsShort(sight);
  return drawDoesMore((each) => cardsShort(withCard(sight, each)) < short)
    ? fact('take-no-nearer', { card })
    : undefined;
}

/** Whether the card lets the seat go out, as some draw would not. */
function onlyTakingGoesOut(sight: TenPenniesSight): boolean {
  const taken = after(sight, TAKE);
  const drawn = (card: Card): Card[] => new Array(sight.board.rules.turnDraws).fill(card);
  return (
    canGoOut(taken) && unseenFaces(sight).some((card) => !canGoOut({ ...taken, hand: [...sight.hand, ...drawn(card)] }))
  );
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
  if (better === 'take' && onlyTakingGoesOut(sight)) return fact('offer-goes-out', { card });
  const points = pointsOf(offered, rules);
  const cheap =
    points === Math.min(...Object.values(rules.points)) && points < Math.max(...Object.values(rules.points));
  return worthHaving(sight, offered) ?? counted ?? (cheap ? fact('offer-cheap', { card, points }) : NO_SIMPLE_REASON);
}
