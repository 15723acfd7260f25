// Finds sets of given sizes in a hand, exactly: if they can be made it makes them, with the fewest wilds.
import { type Card, cardOf, FACES, JOKER_RANK } from '../../core/card.ts';
import { isWild, largestFirst, naturalsNeeded, type Terms } from './terms.ts';

// Scratch, refilled by every search: how many of each natural face the hand holds.
const held = new Int8Array(FACES);
const MORE_THAN_ANY_PACK = 99;

/** The most naturals of a rank that `sets` sets can hold between them: without duplicates, a face once in each. */
function capacity(rank: number, sets: number, terms: Terms): number {
  const most = terms.duplicates ? MORE_THAN_ANY_PACK : sets;
  let total = 0;
  for (let card = cardOf(rank, 0); card < cardOf(rank + 1, 0); card++) total += Math.min(held[card], most);
  return total;
}

/** The Gale–Ryser condition: each group of the hungriest sets must fit. */
function canSupply(rank: number, naturals: readonly number[], terms: Terms): boolean {
  const wanted = naturals.length > 1 ? naturals.slice().sort(largestFirst) : naturals;
  let total = 0;
  return wanted.every((count, index) => {
    total += count;
    return total <= capacity(rank, index + 1, terms);
  });
}

/** How many naturals each set gets when one rank makes them all, with as many naturals as it can. */
function shareOut(rank: number, sizes: readonly number[], terms: Terms): number[] | null {
  const naturals = sizes.map((size) => naturalsNeeded(size, terms));
  if (!canSupply(rank, naturals, terms)) return null;
  // The shares that can be supplied form a polymatroid, so adding greedily reaches the most.
  for (let set = 0; set < sizes.length; set++) {
    do naturals[set]++;
    while (naturals[set] <= sizes[set] && canSupply(rank, naturals, terms));
    naturals[set]--;
  }
  return naturals;
}

/** The sets that one rank makes, and the plan for the others. */
interface Plan {
  readonly rank: number;
  readonly sizes: readonly number[];
  readonly naturals: readonly number[];
  readonly wilds: number;
  readonly rest: Plan | null;
}

const NO_SETS: Plan = { rank: 0, sizes: [], naturals: [], wilds: 0, rest: null };
const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** Knapsack over ranks, keyed by which of the sets are made. High ranks come first and win ties: they cost more to keep. */
function cheapestPlan(sizes: readonly number[], wilds: number, terms: Terms): Plan | undefined {
  const all = (1 << sizes.length) - 1;
  const smallest = sizes[sizes.length - 1];
  const fewest = Math.max(naturalsNeeded(smallest, terms), smallest - wilds);
  let best: (Plan | undefined)[] = [NO_SETS];
  for (let rank = JOKER_RANK - 1; rank >= 0; rank--) {
    if (capacity(rank, 1, terms) < fewest) continue;
    const next = best.slice();
    for (let chosen = 1; chosen <= all; chosen++) {
      const own = sizes.filter((_, set) => (chosen >> set) & 1);
      const naturals = shareOut(rank, own, terms);
      if (!naturals) continue;
      const cost = sum(own) - sum(naturals);
      for (let made = 0; made < best.length; made++) {
        const rest = best[made];
        if (rest && (made & chosen) === 0 && rest.wilds + cost < (next[made | chosen]?.wilds ?? wilds + 1)) {
          next[made | chosen] = { rank, sizes: own, naturals, wilds: rest.wilds + cost, rest };
        }
      }
    }
    best = next;
  }
  return best[all];
}

/** Takes the faces of which most are left, which never starves a later set. */
function takeNaturals(rank: number, count: number, terms: Terms): Card[] {
  const cards: Card[] = [];
  while (cards.length < count) {
    let pick = -1;
    for (let card = cardOf(rank, 0); card < cardOf(rank + 1, 0); card++) {
      if ((terms.duplicates || !cards.includes(card)) && (pick < 0 || held[card] > held[pick])) pick = card;
    }
    held[pick]--;
    cards.push(pick);
  }
  return cards.sort((a, b) => a - b);
}

/** Sets of exactly these sizes (given largest first), or null. Jokers are spent before other wilds. */
export function findSets(hand: readonly Card[], sizes: readonly number[], terms: Terms): Card[][] | null {
  held.fill(0);
  let wildCount = 0;
  for (const card of hand) {
    if (isWild(card, terms)) wildCount++;
    else held[card]++;
  }
  const found = cheapestPlan(sizes, wildCount, terms);
  if (!found) return null;
  const wilds = hand.filter((card) => isWild(card, terms)).sort(largestFirst);
  const sets: Card[][] = [];
  for (let plan: Plan | null = found; plan; plan = plan.rest) {
    for (const [set, count] of plan.naturals.entries()) {
      sets.push([...takeNaturals(plan.rank, count, terms), ...wilds.splice(0, plan.sizes[set] - count)]);
    }
  }
  return sets;
}
