// How likely each group of a hand is to grow, within a few turns and over a long round.
import { cardOf, FACES, JOKER_RANK, rankOf } from '../../core/card.ts';
import type { TenPenniesBoard } from '../../games/ten-pennies/board.ts';
import type { Beliefs } from './beliefs.ts';
import type { Group } from './grouped-hand.ts';

export const SOON = 0;
export const LATE = 1;
export const HORIZONS = [SOON, LATE] as const;
export type Horizon = (typeof HORIZONS)[number];

/** By horizon: how many cards the seat gets to draw or buy. */
const CARDS_SEEN = [6, 24];
/** The chance that a card in another hand comes back into play, if nobody collects its rank. */
const RELEASED = 0.4;
const MOST_GAINED = 5;
const SUIT_SETS = 16;
const ROW = MOST_GAINED + 1;

/** One instance is refilled for each decision. A seat's choices share most groups, so each is worked out once. */
export class Prospects {
  /** By horizon, then face: the chance that one card seen is this one. */
  private readonly odds = [new Float64Array(FACES), new Float64Array(FACES)];
  /** By rank and suits wanted, then horizon, then count: the chance of gaining at least so many cards. */
  private readonly chances = new Float64Array(JOKER_RANK * SUIT_SETS * 2 * ROW);
  private readonly known = new Uint8Array(JOKER_RANK * SUIT_SETS);
  private readonly live = new Int8Array(FACES);
  private duplicates = false;

  /** `collected` is by rank: how keenly the others collect it. */
  read({ discards, restocksLeft, terms }: TenPenniesBoard, beliefs: Beliefs, collected: Float64Array): void {
    const late = this.odds[LATE];
    this.odds[SOON].set(beliefs.odds);
    this.live.set(beliefs.live);
    this.known.fill(0);
    this.duplicates = terms.duplicates;
    late.fill(0);
    for (const card of discards) late[card]++;
    let total = Number.EPSILON;
    for (let card = 0; card < FACES; card++) {
      const held = Math.max(0, beliefs.live[card] - late[card] - beliefs.inStock[card]);
      const returning = restocksLeft > 0 ? late[card] : 0;
      late[card] = beliefs.inStock[card] + returning + (RELEASED * held) / (1 + 2 * collected[rankOf(card)]);
      total += late[card];
    }
    for (let card = 0; card < FACES; card++) late[card] /= total;
  }

  /** The chance that the group has `length` cards by then. */
  ofReaching(group: Group, length: number, horizon: Horizon): number {
    const short = length - group.length;
    if (short <= 0) return 1;
    if (short > MOST_GAINED) return 0;
    const key = group.rank * SUIT_SETS + group.suitsWanted;
    if (this.known[key] === 0) {
      this.known[key] = 1;
      this.workOut(group, SOON, 2 * key * ROW);
      this.workOut(group, LATE, (2 * key + 1) * ROW);
    }
    return this.chances[(2 * key + horizon) * ROW + short];
  }

  private workOut({ rank, suitsWanted }: Group, horizon: Horizon, at: number): void {
    const { chances } = this;
    chances[at] = 1;
    for (let count = 1; count < ROW; count++) chances[at + count] = 0;
    for (let suit = 0; suit < 4; suit++) {
      if (((suitsWanted >> suit) & 1) === 0) continue;
      const card = cardOf(rank, suit);
      const copies = this.duplicates ? this.live[card] : 1;
      const expected = (CARDS_SEEN[horizon] * this.odds[horizon][card]) / copies;
      const each = Math.min(1, expected / (1 + expected / 2));
      for (let copy = 0; copy < copies; copy++) {
        for (let place = at + MOST_GAINED; place > at; place--) {
          chances[place] += each * (chances[place - 1] - chances[place]);
        }
      }
    }
  }
}
