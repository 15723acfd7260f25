// Values each choice by a network that was trained on the positions that follow it.
import { type Card, rankOf } from '../../core/card.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { BUY, DECLINE, discard, type TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { isWild } from '../../games/ten-pennies/terms.ts';
import type { Estimator } from '../network.ts';
import { buyPrice } from './buy-price.ts';
import { type Action, Features } from './features.ts';
import { findPlans, goesOut, type Plan } from './plans.ts';
import { answersToWeigh, ranksToKeep } from './shortlist.ts';
import { mayThrowWild } from './spare-wilds.ts';
import { usefulSwap } from './swaps.ts';

/** The standard points that one unit of a network's output stands for. */
export const POINTS_A_UNIT = 50;

/** How much of a turn to look at. Looking ahead takes many turns, so it looks at less of each. */
export interface Breadth {
  readonly plans: number;
  /** Cards that are known to be poor discards for a seat that lays nothing. */
  readonly poorDiscards: readonly Card[];
}

const FULL_BREADTH: Breadth = { plans: 8, poorDiscards: [] };

/** One network serves a seat that has yet to lay its contract, and one a seat that has. */
export type NetworkName = 'waiting' | 'down';

/** An answer to an offer, or a whole turn: a plan, if any, and then a discard. */
export interface Choice {
  /** Its first move. */
  readonly move: TenPenniesMove;
  readonly plan: Plan | null;
  /** The place of the discard in the hand that the plan keeps, or -1 for an answer. */
  readonly thrown: number;
  /**
   * In standard points: the others' mean points this round less the seat's own. Buys yet to be made count at their
   * price, as if they were points.
   */
  readonly value: number;
}

export interface Judgement {
  readonly best: TenPenniesMove;
  /** Best first. Empty where the move is plain without the networks. */
  readonly choices: readonly Choice[];
}

const plainly = (best: TenPenniesMove): Judgement => ({ best, choices: [] });

export class Evaluator {
  readonly features = new Features();
  /** Scales what a buy is thought to be worth later. Training varies it. */
  buyPriceScale = 1;
  private readonly networks: Readonly<Record<NetworkName, Estimator>>;

  constructor(networks: Readonly<Record<NetworkName, Estimator>>) {
    this.networks = networks;
  }

  judge(sight: TenPenniesSight, breadth = FULL_BREADTH): Judgement {
    if (sight.board.phase === 'offer') {
      const answers = answersToWeigh(sight, this.priceOfBuy(sight.board, sight.seat));
      if (answers.length === 1) return plainly(answers[0]);
      this.begin(sight);
      return this.rank(answers.map((move) => ({ move, plan: null, thrown: -1, value: this.valueAnswer(sight, move) })));
    }
    const swap = usefulSwap(sight);
    if (swap) return plainly(swap);
    const plans = findPlans(sight, breadth.plans);
    if (plans.length > 0 && goesOut(plans[0])) return plainly(plans[0].moves[0]);
    this.begin(sight);
    this.features.describeAction(sight, 'discard', this.buyPriceScale);
    const choices: Choice[] = [];
    for (const plan of plans) this.addDiscards(sight, plan, [], choices);
    this.addDiscards(sight, null, breadth.poorDiscards, choices);
    return this.rank(choices);
  }

  /**
   * Leaves `features` describing a choice of the latest judgement, and says which network reads them. `offered` is the
   * place of the card that the others are taken to see thrown.
   */
  describe(sight: TenPenniesSight, { move, plan, thrown }: Choice, offered = thrown): NetworkName {
    const down = plan !== null || sight.board.down[sight.seat];
    if (thrown < 0) this.valueAnswer(sight, move);
    else {
      const kept = plan?.kept ?? sight.hand;
      this.features.describeSets(sight, plan?.sets ?? sight.board.sets);
      this.features.describeHand(sight, kept, thrown, down, kept[offered]);
    }
    return down ? 'down' : 'waiting';
  }

  /** In standard points. */
  priceOfBuy(board: TenPenniesBoard, seat: number): number {
    return this.buyPriceScale * buyPrice(board, board.buysLeft[seat]);
  }

  private begin(sight: TenPenniesSight): void {
    this.features.describeRound(sight);
    this.networks.waiting.reset();
    this.networks.down.reset();
  }

  private rank(choices: Choice[]): Judgement {
    choices.sort((a, b) => b.value - a.value);
    return { best: choices[0].move, choices };
  }

  private valueAnswer(sight: TenPenniesSight, move: TenPenniesMove): number {
    const { board, seat, hand } = sight;
    const card = board.discards[board.discards.length - 1];
    this.features.describeAction(sight, move.kind as Action, this.buyPriceScale);
    this.features.describeSets(sight, board.sets);
    if (move === DECLINE) return this.valueHand(sight, hand, -1, board.down[seat], card);
    const price = move === BUY ? this.priceOfBuy(board, seat) : 0;
    return this.valueHand(sight, [...hand, card], -1, board.down[seat], -1) - price;
  }

  private addDiscards(sight: TenPenniesSight, plan: Plan | null, poor: readonly Card[], choices: Choice[]): void {
    const { board, seat } = sight;
    const kept = plan?.kept ?? sight.hand;
    const down = plan !== null || board.down[seat];
    this.features.describeSets(sight, plan?.sets ?? board.sets);
    const wildsMayGo = mayThrowWild(sight, kept, down, this.features.situation.layoffSpace);
    const toKeep = ranksToKeep(kept, board.terms);
    for (let thrown = 0; thrown < kept.length; thrown++) {
      const card = kept[thrown];
      if (kept.indexOf(card) < thrown || (!wildsMayGo && isWild(card, board.terms))) continue;
      if ((toKeep >> rankOf(card)) & 1 || (choices.length > 0 && poor.includes(card))) continue;
      const value = this.valueHand(sight, kept, thrown, down, card);
      choices.push({ move: plan?.moves[0] ?? discard(card), plan, thrown, value });
    }
  }

  private valueHand(
    sight: TenPenniesSight,
    hand: readonly Card[],
    without: number,
    down: boolean,
    offered: Card,
  ): number {
    const { features, networks } = this;
    features.describeHand(sight, hand, without, down, offered);
    return POINTS_A_UNIT * (down ? networks.down : networks.waiting).update(features.list.values);
  }
}
