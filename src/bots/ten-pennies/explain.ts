import { type Card, makeCard, nameCard, rankOf } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { leftoverOf, pointsOf } from '../../games/ten-pennies/ledger.ts';
import { makeMove, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { mayTake } from '../../games/ten-pennies/offer.ts';
import { drawsWithBuy } from '../../games/ten-pennies/rules.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { type CommonReason, counted, EXPERT_CHOICE, GOES_OUT, type ReasonOf, reason } from '../reason.ts';
import { cardsGained } from './answers.ts';
import { fitsTable, partners } from './card-facts.ts';
import { planToGoOut } from './plans.ts';
import { usefulSwap } from './swaps.ts';

export type TenPenniesReason =
  | CommonReason
  /** Buy: the card is wild. */
  | ReasonOf<'buy-wild', { card: string }>
  /** Buy: it could share a set with `count` naturals in the hand. */
  | ReasonOf<'buy-match', { card: string; count: number }>
  /** Buy: for the two cards from the stock that come with it. */
  | ReasonOf<'buy-cards', { card: string }>
  /** Take: the card is wild. */
  | ReasonOf<'take-wild', { card: string }>
  /** Take: the contract is laid, and the card can be laid off. */
  | ReasonOf<'take-fits', { card: string }>
  /** Take: it could share a set with `count` naturals in the hand. */
  | ReasonOf<'take-match', { card: string; count: number }>
  /** Swap: with `wild`, more cards can be laid this turn. */
  | ReasonOf<'frees-wild', { card: string; wild: string }>
  /** Decline: the contract is laid, and a buy adds cards to get rid of. */
  | ReasonOf<'already-down', { card: string }>
  /** Decline: it would lengthen no group in the hand. */
  | ReasonOf<'no-match', { card: string }>
  /** Decline: `count` buys must last this round and `rounds` more, where `rounds` is at least 1. */
  | ReasonOf<'save-buys', { card: string; count: number; rounds: number }>
  /** Meld: it lays the contract, and takes `points` out of the hand. */
  | ReasonOf<'meets-contract', { points: number }>
  /** A further meld or a lay-off: it takes `points` out of the hand. */
  | ReasonOf<'sheds-points', { points: number }>
  /** Discard: it is the hand's only card of its rank, and is worth `points`. */
  | ReasonOf<'odd-card', { card: string; points: number }>
  /** Discard: the hand has another just like it, and twins cannot share a set. */
  | ReasonOf<'spare-twin', { card: string }>
  /** Discard: no card in the hand is worth more than its `points`. */
  | ReasonOf<'dearest-card', { card: string; points: number }>;

function explainBuy(sight: TenPenniesSight, offered: Card): TenPenniesReason {
  const card = makeCard(offered);
  const buy = `Buy the ${nameCard(offered)}`;
  if (isWild(offered, sight.board.terms)) return reason('buy-wild', `${buy}: it is wild`, { card });
  const count = partners(sight, offered);
  if (count > 0) return reason('buy-match', `${buy}: it goes with ${count} of your cards`, { card, count });
  if (drawsWithBuy(sight.board.rules, sight.seat === sight.board.turn) !== 2) return EXPERT_CHOICE;
  return reason('buy-cards', `${buy} for the two extra cards that come with it`, { card });
}

function explainTake(sight: TenPenniesSight, offered: Card): TenPenniesReason {
  const { terms, down } = sight.board;
  const card = makeCard(offered);
  const take = `Take the ${nameCard(offered)}`;
  if (isWild(offered, terms)) return reason('take-wild', `${take}: it is wild`, { card });
  if (down[sight.seat] && fitsTable(sight.board, offered)) {
    return reason('take-fits', `${take}: you can lay it off`, { card });
  }
  const count = partners(sight, offered);
  return count > 0
    ? reason('take-match', `${take}: it goes with ${count} of your cards`, { card, count })
    : EXPERT_CHOICE;
}

function explainSwap(sight: TenPenniesSight, move: Extract<TenPenniesMove, { kind: 'swap' }>): TenPenniesReason {
  const useful = usefulSwap(sight);
  if (!useful || makeMove(useful) !== makeMove(move)) return EXPERT_CHOICE;
  const message = `Swap the ${nameCard(move.card)} for the ${nameCard(move.wild)}: with it you can lay more cards`;
  return reason('frees-wild', message, { card: makeCard(move.card), wild: makeCard(move.wild) });
}

function explainDecline(sight: TenPenniesSight, offered: Card): TenPenniesReason {
  const { board, seat } = sight;
  const card = makeCard(offered);
  const leave = `Leave the ${nameCard(offered)}`;
  const free = mayTake(board, seat);
  if (board.down[seat] && !free && cardsGained(sight) > 0) {
    return reason('already-down', `${leave}: your contract is laid, and a buy adds cards to get rid of`, { card });
  }
  if (!isWild(offered, board.terms) && partners(sight, offered) === 0) {
    return reason('no-match', `${leave}: it would make none of your groups longer`, { card });
  }
  const count = board.buysLeft[seat];
  const rounds = board.rules.contracts.length - board.round;
  if (count === null || rounds === 0 || free) return EXPERT_CHOICE;
  const message = `${leave}: you have ${counted(count, 'buy')} to last ${rounds + 1} rounds`;
  return reason('save-buys', message, { card, count, rounds });
}

function explainDiscard({ board, hand }: TenPenniesSight, thrown: Card): TenPenniesReason {
  const { terms, rules } = board;
  const card = makeCard(thrown);
  const points = pointsOf(thrown, rules);
  const discard = `Discard the ${nameCard(thrown)}`;
  const ofRank = hand.filter((held) => rankOf(held) === rankOf(thrown));
  if (!isWild(thrown, terms)) {
    if (ofRank.length === 1) {
      const message = `${discard}: it is your only card of that rank, and counts ${counted(points, 'point')}`;
      return reason('odd-card', message, { card, points });
    }
    if (!terms.duplicates && ofRank.indexOf(thrown) !== ofRank.lastIndexOf(thrown)) {
      return reason('spare-twin', `${discard}: you have another, and they cannot share a set`, { card });
    }
  }
  if (hand.some((held) => pointsOf(held, rules) > points)) return EXPERT_CHOICE;
  return reason('dearest-card', `${discard}: at ${counted(points, 'point')}, no card of yours counts more`, {
    card,
    points,
  });
}

export function explain(sight: TenPenniesSight, move: TenPenniesMove): TenPenniesReason {
  const { board, seat, hand } = sight;
  const offered = board.discards[board.discards.length - 1];
  if (move.kind === 'buy') return explainBuy(sight, offered);
  if (move.kind === 'take') return explainTake(sight, offered);
  if (move.kind === 'swap') return explainSwap(sight, move);
  if (move.kind === 'decline') return explainDecline(sight, offered);
  const out = planToGoOut(sight);
  if (hand.length === 1 || (out && makeMove(out.moves[0]) === makeMove(move))) return GOES_OUT;
  if (move.kind === 'discard') return explainDiscard(sight, move.card);
  const { points } = leftoverOf(move.kind === 'meld' ? move.sets.flat() : [move.card], board.rules);
  const sheds = `takes ${counted(points, 'point')} out of your hand`;
  if (board.down[seat]) return reason('sheds-points', `This ${sheds}`, { points });
  return reason('meets-contract', `This lays your contract and ${sheds}`, { points });
}
