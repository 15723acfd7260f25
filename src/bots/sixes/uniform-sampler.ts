// Deals the unseen cards so that nobody holds a card they passed on. Every such deal is equally likely.
import { type Card, rankOf, suitOf } from '../../core/card.ts';
import { type Random, shuffle } from '../../core/random.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import { has, type Masks, noCards } from '../../games/sixes/masks.ts';
import { pickWeighted } from '../pick.ts';
import type { Evidence } from './evidence.ts';

export class UniformSampler {
  /** By seat: the cards still to give it. */
  private readonly space: number[];
  private readonly sight: SixesSight;
  private readonly evidence: readonly Pick<Evidence, 'lacks'>[];
  /** The cards that some seat has passed on. They are all playable, so there are at most eight. */
  private readonly barred: Card[] = [];
  private readonly free: Card[] = [];
  private readonly counted = new Map<number, number>();

  constructor(sight: SixesSight, evidence: readonly Pick<Evidence, 'lacks'>[]) {
    const { board, seat, hand } = sight;
    this.sight = sight;
    this.evidence = evidence;
    this.space = board.handSizes.map((size, other) => (other === seat ? 0 : size));
    for (const card of board.layout.pack) {
      if (has(hand, card) || has(board.played, card)) continue;
      (evidence.some(({ lacks }, other) => other !== seat && has(lacks, card)) ? this.barred : this.free).push(card);
    }
  }

  /** By seat: the ways to give it this barred card, and then to give the later ones each a place in some hand. */
  private waysBySeat(next: number): number[] {
    return this.space.map((places, seat) => {
      if (places === 0 || has(this.evidence[seat].lacks, this.barred[next])) return 0;
      this.space[seat]--;
      const ways = places * this.ways(next + 1);
      this.space[seat]++;
      return ways;
    });
  }

  private ways(next: number): number {
    if (next === this.barred.length) return 1;
    const key = this.space.reduce((digits, places) => digits * 32 + places);
    const ways = this.counted.get(key) ?? this.waysBySeat(next).reduce((total, count) => total + count);
    this.counted.set(key, ways);
    return ways;
  }

  canDeal(): boolean {
    return this.ways(0) > 0;
  }

  /** A deal that leaves no trace on the next. */
  dealApart(random: Random): Masks[] {
    return this.deal(random, this.free.slice());
  }

  /** Every seat's hand. It shuffles `free` in place. */
  deal(random: Random, free = this.free): Masks[] {
    const { space, sight } = this;
    const hands = space.map((_, seat) => (seat === sight.seat ? sight.hand : noCards()));
    const give = (seat: number, card: Card): void => {
      hands[seat][suitOf(card)] |= 1 << rankOf(card);
      space[seat]--;
    };
    for (let next = 0; next < this.barred.length; next++) {
      const seat = pickWeighted(this.waysBySeat(next), random);
      give(seat >= 0 ? seat : space.findIndex((places) => places > 0), this.barred[next]);
    }
    let seat = 0;
    for (const card of shuffle(free, random)) {
      while (space[seat] === 0) seat++;
      if (seat < space.length) give(seat, card);
    }
    for (let other = 0; other < space.length; other++)
      space[other] = other === sight.seat ? 0 : sight.board.handSizes[other];
    return hands;
  }
}
