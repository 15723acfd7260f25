// How much a good player wants to play a card, from the rest of its suit in the hand.
import { type Card, JOKER_RANK, rankOf, suitOf } from '../../core/card.ts';
import type { Layout } from '../../games/sixes/layout.ts';
import type { Masks } from '../../games/sixes/masks.ts';

/** Tuned by play: see docs/bots.md. */
const WEIGHTS = {
  /** There is a card of one's own further on, with others' cards to come first; and each of those, and each own. */
  waiting: 0.82,
  awaited: 1.1,
  own: 0.61,
  /** Others' cards beyond the last of one's own. */
  beyond: -0.5,
  /** With nothing to wait for: others' cards are freed, and each of them. */
  freeing: -0.82,
  freed: -0.85,
  /** The next card is one's own, so nothing is freed yet: when waiting, and when not. */
  shieldedWaiting: 0.07,
  shielded: 0.25,
  shieldedFreed: -0.25,
  opener: 0.8,
};

/** `run` says, for each card outward from the one played, whether it is one's own. */
function appealOfRun(run: readonly boolean[]): number {
  const last = run.lastIndexOf(true);
  const own = run.filter(Boolean).length;
  const awaited = last + 1 - own;
  const beyond = run.length - last - 1;
  if (awaited > 0) {
    const shielded = run[0] ? WEIGHTS.shieldedWaiting : 0;
    return WEIGHTS.waiting + WEIGHTS.awaited * awaited + WEIGHTS.own * own + WEIGHTS.beyond * beyond + shielded;
  }
  if (beyond === 0) return 0;
  return own > 0 ? WEIGHTS.shielded + WEIGHTS.shieldedFreed * beyond : WEIGHTS.freeing + WEIGHTS.freed * beyond;
}

function tabulate({ ranks, opener }: Layout): Float32Array {
  const appeals = new Float32Array(JOKER_RANK << JOKER_RANK);
  const column = ranks.reduce((mask, rank) => mask | (1 << rank), 0);
  for (const [place, rank] of ranks.entries()) {
    const runs = [rank <= opener ? ranks.slice(0, place).reverse() : [], rank >= opener ? ranks.slice(place + 1) : []];
    const behind = runs.flat().reduce((mask, other) => mask | (1 << other), 0);
    // Every subset of the column, smallest first, so that one which differs only in cards not behind is known already.
    for (let held = 0, done = false; !done; done = held === column, held = (held - column) & column) {
      const at = rank << JOKER_RANK;
      if ((held & behind) !== held) appeals[at | held] = appeals[at | (held & behind)];
      else {
        appeals[at | held] = rank === opener ? WEIGHTS.opener : 0;
        for (const run of runs) appeals[at | held] += appealOfRun(run.map((other) => ((held >> other) & 1) === 1));
      }
    }
  }
  return appeals;
}

const tables: Float32Array[] = [];

/** Every appeal for a layout, at `placeOf`. */
export function appealsFor(layout: Layout): Float32Array {
  const key = layout.ranks.length * JOKER_RANK + layout.opener;
  tables[key] ??= tabulate(layout);
  return tables[key];
}

export const placeOf = (card: Card, hand: Readonly<Masks>): number => (rankOf(card) << JOKER_RANK) | hand[suitOf(card)];
