// The features that describe what a choice leaves on the table: the sets, and the card on offer.
import { type Card, cardOf, FACES, JOKER_RANK, rankOf } from '../../core/card.ts';
import { leftOf } from '../../core/game.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { mayBuy } from '../../games/ten-pennies/offer.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import type { FeatureList } from '../feature-list.ts';
import { RANK_COUNT } from './memory.ts';
import type { Situation } from './situation.ts';

/** The chance that a draw matches a pair. */
const THIRD_CARD = 0.04;

function dangerOf({ board, seat }: TenPenniesSight, { beliefs, layoffSpace, layoffOdds }: Situation): number {
  let safe = board.restocksLeft === 0 ? Math.min(1, board.stockSize / (2 * board.players)) : 1;
  for (let other = 0; other < board.players; other++) {
    if (other === seat || !board.down[other]) continue;
    const cards = board.handSizes[other];
    const lastCard = layoffOdds + (layoffSpace.wilds > 0 ? beliefs.wildOdds : 0);
    safe *= 1 - (cards === 1 ? lastCard : (beliefs.wildOdds + THIRD_CARD) * (cards <= 3 ? 0.7 : 0.6 / cards));
  }
  return 1 - safe;
}

/** It also fills in the situation's `layoffOdds` and `danger`. */
export function describeSets(list: FeatureList, sight: TenPenniesSight, situation: Situation): void {
  const { board } = sight;
  const { layoffSpace } = situation;
  const { expected, odds, live, memory } = situation.beliefs;
  let layoffOdds = 0;
  let forDown = 0;
  let forWaiting = 0;
  let nearestOut = 0;
  for (let rank = 0; rank < JOKER_RANK; rank++) {
    if (layoffSpace.suits[rank] === 0) continue;
    let open = 0;
    let all = 0;
    for (let card = cardOf(rank, 0); card < cardOf(rank + 1, 0); card++) {
      all += live[card];
      if (!layoffSpace.takes(card)) continue;
      open += live[card];
      layoffOdds += odds[card];
    }
    for (let other = 0; other < board.players && all > 0; other++) {
      const held = (expected[other * RANK_COUNT + rank] * open) / all;
      if (!board.down[other]) forWaiting += held;
      else if (layoffSpace.newest[rank] >= memory.setsSeen[other]) {
        forDown += held;
        nearestOut += held / board.handSizes[other];
      }
    }
  }
  situation.layoffOdds = layoffOdds;
  situation.danger = dangerOf(sight, situation);
  list.add(4 * layoffOdds);
  list.oneOf(layoffSpace.wilds, 4);
  list.upTo(layoffSpace.wilds, 8);
  list.add(forWaiting / (board.players - 1));
  list.upTo(forDown, 1);
  list.upTo(nearestOut, 0.5);
  list.add(3 * situation.danger);
}

const discarderOf = (board: TenPenniesBoard, seat: number): number | null =>
  board.phase === 'offer' ? board.discarder : seat;

/** `card` is the one that the others may now have, or -1. */
export function describeOffered(
  list: FeatureList,
  { board, seat }: TenPenniesSight,
  { beliefs: { expected, memory }, layoffSpace }: Situation,
  card: Card,
): void {
  const { players, terms } = board;
  const wild = card >= 0 && isWild(card, terms);
  let buyers = 0;
  let wanted = 0;
  let mostWanted = 0;
  let wantedWhenDown = 0;
  for (let other = leftOf(seat, players); card >= 0 && other !== board.turn; other = leftOf(other, players)) {
    const free = board.rules.freeDiscard && board.phase === 'play' && other === leftOf(seat, players);
    if (!free && !mayBuy(board, other, discarderOf(board, seat))) continue;
    if (!board.down[other]) buyers++;
    if (wild || (!terms.duplicates && memory.bought[other * FACES + card] > 0)) continue;
    const held = expected[other * RANK_COUNT + rankOf(card)];
    if (board.down[other]) wantedWhenDown += held * held;
    else {
      wanted += held * held;
      mostWanted = Math.max(mostWanted, held);
    }
  }
  list.flag(wild);
  list.flag(wild && buyers > 0);
  list.flag(card >= 0 && !wild && layoffSpace.takes(card));
  list.upTo(wanted, 6);
  list.upTo(mostWanted, 3);
  list.upTo(wantedWhenDown, 4);
}
