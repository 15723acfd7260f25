// A position as the numbers that the network reads.
// Changing any of them means training again: see docs/programmers/bots.md.
import { type Card, cardOf, FACES, JOKER_RANK, rankOf } from '../../core/card.ts';
import { leftOf } from '../../core/game.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { mayBuy } from '../../games/ten-pennies/offer.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import { FeatureList } from '../feature-list.ts';
import type { Beliefs } from './beliefs.ts';
import type { GroupedHand, LayoffSpace } from './grouped-hand.ts';
import { describeContract, describeHand } from './hand-features.ts';
import { RANK_COUNT } from './memory.ts';

export const FEATURE_COUNT = 141;

/** What the seat has just done. */
export type Action = 'discard' | 'buy' | 'decline';

/** Describes a position in stages, from what changes least between a seat's choices to what changes most. */
export class Features {
  readonly list = new FeatureList(FEATURE_COUNT);
  private afterRound = 0;
  private afterBuys = 0;
  private afterSets = 0;
  private layoffOdds = 0;
  /** By rank: the cards held by others who have yet to meld, weighted toward long groups. */
  private readonly collected = new Float64Array(RANK_COUNT);

  describeRound(sight: TenPenniesSight, beliefs: Beliefs): void {
    const { board } = sight;
    const { players, terms, stockSize } = board;
    const turns = beliefs.memory.turns / players;
    const drawsLeft = stockSize + board.restocksLeft * (stockSize + board.discards.length);
    const list = this.list.from(0);
    list.add(2 / players);
    list.flag(players === 2);
    list.add(players / 8);
    list.upTo(terms.sizes.length - 1, 2);
    list.oneOf(terms.sizes[0] - 3, 5);
    list.upTo(terms.wildLimit, 3);
    list.flag(terms.acesWild);
    list.flag(terms.duplicates);
    list.flag(!terms.limitLayoffs);
    list.upTo(turns, 25);
    list.add(2 / (2 + turns));
    list.add(2 / (2 + drawsLeft / players));
    list.upTo(stockSize / players, 15);
    list.flag(beliefs.memory.restocked);
    list.add(5 * beliefs.wildOdds);
    this.describeOthers(sight, beliefs);
    this.afterRound = list.length;
  }

  private describeOthers({ board, seat }: TenPenniesSight, { expected, memory, points: pointsOfRank }: Beliefs): void {
    const { list, collected } = this;
    const { players, handSizes, down, terms } = board;
    const sizesAt = list.reserve(6);
    let waiting = 0;
    let cards = 0;
    let points = 0;
    let wilds = 0;
    let longest = 0;
    let buys = 0;
    let idle = 0;
    let downWilds = 0;
    let smallest = Number.POSITIVE_INFINITY;
    collected.fill(0);
    for (let other = 0; other < players; other++) {
      if (other === seat) continue;
      for (let rank = 0; rank < RANK_COUNT; rank++) {
        const held = expected[other * RANK_COUNT + rank];
        points += held * pointsOfRank[rank];
        if (isWild(cardOf(rank, 0), terms)) {
          if (down[other]) downWilds += held;
          else wilds += held;
          continue;
        }
        collected[rank] += (down[other] ? 0.1 : 0.25) * held * held;
        if (!down[other]) longest = Math.max(longest, held);
      }
      if (down[other]) {
        list.values[sizesAt + Math.min(5, handSizes[other] - 1)] += 0.5;
        smallest = Math.min(smallest, handSizes[other]);
        idle += 1 / (1 + memory.idle[other]);
      } else {
        waiting++;
        cards += handSizes[other];
        buys += Math.min(board.buysLeft[other] ?? 5, 5);
      }
    }
    list.add(waiting / (players - 1));
    list.flag(waiting === players - 1);
    list.flag(down[leftOf(seat, players)]);
    list.add(1 / smallest);
    list.upTo(idle, 2);
    list.upTo(downWilds, 2);
    list.add(points / (players - 1) / 100);
    list.add(waiting && cards / waiting / 10 - 1);
    list.add(waiting && wilds / waiting / 3);
    list.add(waiting && buys / waiting / 5);
    list.upTo(longest, 4);
  }

  describeBuys({ board, seat }: TenPenniesSight, action: Action, buysLeft: number, price: number): void {
    const list = this.list.from(this.afterRound);
    const wait = (seat - (board.turn as number) + board.players) % board.players;
    list.flag(action === 'buy');
    list.flag(action === 'buy' && wait === 0);
    list.flag(action === 'decline' && wait === 0);
    list.add(action === 'discard' ? 1 : wait / board.players);
    list.flag(buysLeft === 0);
    list.flag(buysLeft === 1);
    list.upTo(buysLeft, 6);
    list.add(buysLeft && 12 / (12 + price));
    this.afterBuys = list.length;
  }

  describeSets({ board }: TenPenniesSight, beliefs: Beliefs, layoffSpace: LayoffSpace): void {
    const { expected, odds, live, memory } = beliefs;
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
    this.layoffOdds = layoffOdds;
    const list = this.list.from(this.afterBuys);
    list.add(4 * layoffOdds);
    list.flag(layoffSpace.wilds > 0);
    list.upTo(layoffSpace.wilds, 6);
    list.add(forWaiting / (board.players - 1));
    list.upTo(forDown, 1);
    list.upTo(nearestOut, 0.5);
    this.afterSets = list.length;
  }

  /** `offered` is the card that the others may now buy, or -1. */
  describeChoice(
    sight: TenPenniesSight,
    beliefs: Beliefs,
    layoffSpace: LayoffSpace,
    grouped: GroupedHand,
    down: boolean,
    offered: Card,
  ): void {
    const { terms } = sight.board;
    const list = this.list.from(this.afterSets);
    this.describeOffered(sight, beliefs, offered);
    describeHand(list, grouped, terms, {
      layoffSpace,
      wildOdds: beliefs.wildOdds,
      layoffOdds: this.layoffOdds,
      collected: this.collected,
    });
    if (!down) describeContract(list, grouped, terms, beliefs.wildOdds);
    list.finish();
  }

  private describeOffered({ board, seat }: TenPenniesSight, { expected, memory }: Beliefs, card: Card): void {
    const { list } = this;
    const { players, terms } = board;
    let buyers = 0;
    let wanted = 0;
    let mostWanted = 0;
    let wantedWhenDown = 0;

    const last = board.turn as number;
    const discarder = board.phase === 'offer' ? board.discarder : seat;
    for (let other = leftOf(seat, players); card >= 0 && other !== last; other = leftOf(other, players)) {
      if (!mayBuy(board, other, discarder)) continue;
      if (!board.down[other]) buyers++;
      if (isWild(card, terms) || (!terms.duplicates && memory.bought[other * FACES + card] > 0)) continue;
      const held = expected[other * RANK_COUNT + rankOf(card)];
      if (board.down[other]) wantedWhenDown += held * held;
      else {
        wanted += held * held;
        mostWanted = Math.max(mostWanted, held);
      }
    }
    const wild = card >= 0 && isWild(card, terms);
    list.flag(wild);
    list.flag(wild && buyers > 0);
    list.upTo(wanted, 6);
    list.upTo(mostWanted, 3);
    list.upTo(wantedWhenDown, 4);
  }
}
