// A position as the numbers that the networks read. Changing any of them means training again, with `npm run train`.
import type { Card } from '../../core/card.ts';
import type { TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { drawsWithBuy } from '../../games/ten-pennies/rules.ts';
import type { LaidSet } from '../../games/ten-pennies/set.ts';
import { FeatureList } from '../feature-list.ts';
import { buyPrice } from './buy-price.ts';
import { describeContract } from './contract-features.ts';
import { describeHand } from './hand-features.ts';
import { pointScale } from './point-scale.ts';
import { describeOthers, describeRules, describeStage } from './round-features.ts';
import { Situation } from './situation.ts';
import { describeOffered, describeSets } from './table-features.ts';

/** A seat that is down has no features of the contract, which come last. */
export const FEATURE_COUNTS = { waiting: 252, down: 180 };

/** What the seat has just done. */
export type Action = 'discard' | 'buy' | 'take' | 'decline';

const UNLIMITED_BUYS = 99;

/** The cards that the seat will draw before its next discard, if it takes no further offer. */
function drawsToCome({ board: { rules, turn }, seat }: TenPenniesSight, action: Action): number {
  if (action === 'buy') return drawsWithBuy(rules, seat === turn) + (seat === turn ? 0 : rules.turnDraws);
  return action === 'take' ? 0 : rules.turnDraws;
}

/** Describes a position in stages, from what changes least between a seat's choices to what changes most. */
export class Features {
  readonly list = new FeatureList(FEATURE_COUNTS.waiting);
  readonly situation = new Situation();
  private afterRound = 0;
  private afterAction = 0;
  private afterSets = 0;

  describeRound(sight: TenPenniesSight): void {
    const { situation } = this;
    const { board } = sight;
    const list = this.list.from(0);
    situation.beliefs.read(sight);
    situation.perPoint = 1 / pointScale(board.rules);
    describeRules(list, board);
    describeStage(list, board, situation);
    describeOthers(list, sight, situation);
    situation.prospects.read(board, situation.beliefs, situation.collected);
    this.afterRound = list.length;
  }

  describeAction(sight: TenPenniesSight, action: Action, buyPriceScale: number): void {
    const { board, seat } = sight;
    const list = this.list.from(this.afterRound);
    const wait = (seat - (board.turn as number) + board.players) % board.players;
    const left = (board.buysLeft[seat] ?? UNLIMITED_BUYS) - (action === 'buy' ? 1 : 0);
    list.oneOf(drawsToCome(sight, action), 6);
    list.flag(action !== 'discard' && wait === 0);
    list.add(action === 'discard' ? 1 : wait / board.players);
    list.oneOf(left, 4);
    list.upTo(left, 8);
    for (let spent = 0; spent <= 2; spent += 2) {
      const price = board.rules.buys === null ? 0 : buyPriceScale * buyPrice(board, left - spent);
      list.add(left > spent ? 12 / (12 + price) : 0);
    }
    this.afterAction = list.length;
  }

  describeSets(sight: TenPenniesSight, sets: readonly LaidSet[]): void {
    this.situation.layoffSpace.read(sets, sight.board.terms);
    describeSets(this.list.from(this.afterAction), sight, this.situation);
    this.afterSets = this.list.length;
  }

  /** `without` is the place of a card that leaves the hand, and `offered` the card that the others may have. Each may be -1. */
  describeHand(sight: TenPenniesSight, hand: readonly Card[], without: number, down: boolean, offered: Card): void {
    const { situation } = this;
    const { board } = sight;
    const list = this.list.from(this.afterSets);
    situation.grouped.read(hand, without, board, situation.beliefs, situation.layoffSpace);
    describeOffered(list, sight, situation, offered);
    describeHand(list, board.terms, situation);
    if (!down) describeContract(list, board.terms, situation);
  }
}
