// The features that are the same for all of a seat's choices: the rules, the stage of the round and the other seats.
import { cardOf } from '../../core/card.ts';
import { leftOf } from '../../core/game.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { drawsWithBuy } from '../../games/ten-pennies/rules.ts';
import { contractSize, isWild, naturalsNeeded } from '../../games/ten-pennies/terms.ts';
import type { FeatureList } from '../feature-list.ts';
import { RANK_COUNT } from './memory.ts';
import type { Situation } from './situation.ts';

export function describeRules(list: FeatureList, { players, terms, rules }: TenPenniesBoard): void {
  const { sizes } = terms;
  list.add(2 / players);
  list.flag(players === 2);
  list.add(players / 8);
  list.add((rules.decks - 2) / 3);
  list.oneOf(sizes.length - 1, 4);
  list.oneOf(sizes[0] - 3, 6);
  list.upTo(sizes[0] - sizes[sizes.length - 1], 3);
  list.upTo(contractSize(terms), 16);
  list.oneOf(naturalsNeeded(sizes[0], terms) - 2, 4);
  list.oneOf(terms.wildLimit, 4);
  list.flag(terms.acesWild);
  list.flag(terms.twosWild && !terms.acesWild);
  list.flag(terms.duplicates);
  list.flag(!terms.limitLayoffs);
  list.flag(rules.turnDraws > 1);
  list.add((drawsWithBuy(rules, false) - 2) / 2);
  list.add((drawsWithBuy(rules, true) - 2) / 2);
  list.flag(rules.freeDiscard);
  list.flag(!rules.buyAfterContract);
  list.flag(rules.swapWilds);
}

export function describeStage(list: FeatureList, board: TenPenniesBoard, { beliefs }: Situation): void {
  const { players, stockSize, rules } = board;
  const turns = beliefs.memory.turns / players;
  const drawsLeft = stockSize + board.restocksLeft * (stockSize + board.discards.length);
  list.upTo(turns, 25);
  list.add(2 / (2 + turns));
  list.add(2 / (2 + drawsLeft / players / rules.turnDraws));
  list.upTo(stockSize / players, 15);
  list.flag(beliefs.memory.restocked);
  list.add(5 * beliefs.wildOdds);
}

/** It also fills in the situation's `collected` and `othersDown`. */
export function describeOthers(list: FeatureList, { board, seat }: TenPenniesSight, situation: Situation): void {
  const { collected, perPoint } = situation;
  const { expected, memory, points: pointsOfRank } = situation.beliefs;
  const { players, handSizes, down, terms } = board;
  const sizesAt = list.reserve(7);
  let [waiting, cards, buys, idle, longest, nearest] = [0, 0, 0, 0, 0, 0];
  let [waitingPoints, downPoints, waitingWilds, downWilds] = [0, 0, 0, 0];
  let smallest = Number.POSITIVE_INFINITY;
  collected.fill(0);
  for (let other = 0; other < players; other++) {
    if (other === seat) continue;
    let points = 0;
    let wilds = 0;
    let group = 0;
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      const held = expected[other * RANK_COUNT + rank];
      points += held * pointsOfRank[rank] * perPoint;
      if (isWild(cardOf(rank, 0), terms)) wilds += held;
      else {
        collected[rank] += (down[other] ? 0.1 : 0.25) * held * held;
        group = Math.max(group, held);
      }
    }
    if (down[other]) {
      list.values[sizesAt + Math.min(6, handSizes[other] - 1)] += 0.5;
      smallest = Math.min(smallest, handSizes[other]);
      idle += 1 / (1 + memory.idle[other]);
      downPoints += points;
      downWilds += wilds;
    } else {
      waiting++;
      cards += handSizes[other];
      buys += Math.min(board.buysLeft[other] ?? 5, 5);
      waitingPoints += points;
      waitingWilds += wilds;
      longest = Math.max(longest, group);
      nearest = Math.max(nearest, (group + Math.min(wilds, terms.wildLimit)) / terms.sizes[0]);
    }
  }
  situation.othersDown = 1 - waiting / (players - 1);
  list.add(situation.othersDown);
  list.flag(waiting === players - 1);
  list.flag(down[leftOf(seat, players)]);
  list.add(1 / smallest);
  list.upTo(idle, 2);
  list.upTo(downWilds, 2);
  list.add(waitingPoints / (players - 1) / 100);
  list.add(downPoints / (players - 1) / 40);
  list.add(waiting && cards / waiting / 10 - 1);
  list.add(waiting && waitingWilds / waiting / 3);
  list.add(waiting && buys / waiting / 5);
  list.upTo(longest, 4);
  list.upTo(nearest, 1.2);
}
