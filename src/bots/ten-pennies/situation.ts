import { Beliefs } from './beliefs.ts';
import { GroupedHand, LayoffSpace } from './grouped-hand.ts';
import { RANK_COUNT } from './memory.ts';
import { Prospects } from './prospects.ts';

/** What has been worked out about a position, for the later stages of its features. It is refilled for each decision. */
export class Situation {
  readonly beliefs = new Beliefs();
  readonly prospects = new Prospects();
  readonly layoffSpace = new LayoffSpace();
  readonly grouped = new GroupedHand();
  /** By rank: the cards held by others who have yet to meld, weighted toward long groups. */
  readonly collected = new Float64Array(RANK_COUNT);
  /** Multiplies points to make them standard. */
  perPoint = 1;
  /** The chance that a draw is a natural that can be laid off. */
  layoffOdds = 0;
  /** A rough chance that the round ends before the seat's next turn. */
  danger = 0;
  /** The share of the others who have laid their contracts. */
  othersDown = 0;
}
