import { type Card, rankOf, suitOf } from '../../core/card.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import type { Layout } from '../../games/sixes/layout.ts';
import { has, pushSuit } from '../../games/sixes/masks.ts';

/** A bit for each rank of a suit that cannot be played until this one is. */
export function ranksBehind(rank: number, { ranks, opener }: Layout): number {
  let behind = 0;
  for (const other of ranks) {
    if ((rank <= opener && other < rank) || (rank >= opener && other > rank)) behind |= 1 << other;
  }
  return behind;
}

/** What lies beyond a card in its column. */
export interface Beyond {
  readonly card: Card;
  /** The seat's own cards, nearest first. */
  readonly own: readonly Card[];
  /** Those of them that lie beyond a card of someone else's. */
  readonly waiting: readonly Card[];
  /** How many cards other people have there. */
  readonly others: number;
  /** How many of those can follow with no more help from the seat. */
  readonly freed: number;
  /** How many of them must be played before the seat can play all of its own. */
  readonly awaited: number;
  /** How many of them must be played before the seat can play one of its own. Infinite if it has none there. */
  readonly gap: number;
}

export function beyond({ board: { layout }, hand }: SixesSight, card: Card): Beyond {
  const behind = pushSuit([], suitOf(card), ranksBehind(rankOf(card), layout));
  const runs = [behind.filter((next) => next < card).reverse(), behind.filter((next) => next > card)];
  const own: Card[] = [];
  const waiting: Card[] = [];
  let [freed, awaited, gap] = [0, 0, Number.POSITIVE_INFINITY];
  for (const run of runs) {
    const held = run.filter((next) => has(hand, next));
    const othersBefore = held.map((next, place) => run.indexOf(next) - place);
    own.push(...held);
    waiting.push(...held.filter((_, place) => othersBefore[place] > 0));
    freed += othersBefore[0] ?? run.length;
    awaited += Math.max(0, ...othersBefore);
    gap = Math.min(gap, ...othersBefore);
  }
  return { card, own, waiting, others: behind.length - own.length, freed, awaited, gap };
}
