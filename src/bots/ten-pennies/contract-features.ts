// The features that describe how near a hand is to its contract.
import { contractSize, naturalsNeeded, SMALLEST_SET, type Terms } from '../../games/ten-pennies/terms.ts';
import type { FeatureList } from '../feature-list.ts';
import { HORIZONS, type Horizon, LATE, SOON } from './prospects.ts';
import type { Situation } from './situation.ts';

const GROUPS_DESCRIBED = 4;
const PER_GROUP = 9;
/** Groups after these have next to no chance of making the contract. */
const GROUPS_WEIGHED = 6;

/** The naturals that a set of the contract needs when the hand's wilds are shared out, the largest set first. */
function naturalsFor(set: number, wilds: number, terms: Terms): number {
  const { sizes } = terms;
  const share = Math.floor((wilds + sizes.length - 1 - set) / sizes.length);
  return Math.max(naturalsNeeded(sizes[set], terms), sizes[set] - share);
}

const atLeast = new Float64Array(GROUPS_WEIGHED + 1);

/** The chance that so many groups have `length` cards by then. */
function chanceOf(sets: number, length: number, horizon: Horizon, { grouped, prospects }: Situation): number {
  const most = Math.min(sets, GROUPS_WEIGHED);
  atLeast[0] = 1;
  for (let count = 1; count <= most; count++) atLeast[count] = 0;
  for (let place = 0; place < grouped.count && place < GROUPS_WEIGHED; place++) {
    const chance = prospects.ofReaching(grouped.groups[place], length, horizon);
    for (let count = most; count > 0; count--) atLeast[count] += chance * (atLeast[count - 1] - atLeast[count]);
  }
  return atLeast[most];
}

const CHANCES = 4;

/** The chances of the contract's naturals, for its hardest set and for all: with the wilds held, one more, and plenty. */
function describeChances(list: FeatureList, terms: Terms, situation: Situation): void {
  const sets = terms.sizes.length;
  const held = situation.grouped.counts.wilds;
  let [longest, shortest] = [0, 0];
  for (let more = 0; more <= 2; more++) {
    const wilds = more < 2 ? held + more : sets * terms.wildLimit;
    const first = naturalsFor(0, wilds, terms);
    const last = naturalsFor(sets - 1, wilds, terms);
    if (longest === Math.max(first, last) && shortest === Math.min(first, last)) {
      for (let place = 0; place < CHANCES; place++) list.add(list.values[list.length - CHANCES]);
      continue;
    }
    longest = Math.max(first, last);
    shortest = Math.min(first, last);
    for (const horizon of HORIZONS) {
      const hardest = chanceOf(1, longest, horizon, situation);
      list.add(hardest);
      list.add(Math.sqrt(sets === 1 ? hardest : chanceOf(sets, shortest, horizon, situation)));
    }
  }
}

function describeGroups(list: FeatureList, terms: Terms, { grouped, prospects, perPoint }: Situation): void {
  for (let place = 0; place < GROUPS_DESCRIBED; place++) {
    if (place >= grouped.count) {
      list.reserve(PER_GROUP);
      continue;
    }
    const group = grouped.groups[place];
    const set = Math.min(place, terms.sizes.length - 1);
    const needed = naturalsNeeded(terms.sizes[set], terms);
    const wanted = naturalsFor(set, grouped.counts.wilds, terms);
    list.flag(group.length >= needed - 1);
    list.flag(group.length >= needed);
    list.add(Math.min(group.length - 2, 6) / 2);
    list.add(12 * group.odds);
    list.upTo(Math.max(0, group.length + group.space - needed + 1), 3);
    list.upTo(group.points * perPoint, 20);
    list.add(prospects.ofReaching(group, needed, SOON));
    list.add(prospects.ofReaching(group, needed, LATE));
    list.add(prospects.ofReaching(group, wanted, LATE));
  }
}

/** What would still be in the hand once the contract was laid. */
function describeRest(list: FeatureList, terms: Terms, { grouped, perPoint }: Situation): void {
  const { sizes } = terms;
  let spareWilds = grouped.counts.wilds;
  let cards = 0;
  let points = 0;
  for (let place = 0; place < grouped.count; place++) {
    const { length, layable, points: each } = grouped.groups[place];
    if (place < sizes.length) spareWilds -= Math.max(0, Math.min(terms.wildLimit, sizes[place] - length));
    else if (length < SMALLEST_SET) {
      cards += length - layable;
      points += (length - layable) * each * perPoint;
    }
  }
  list.oneOf(spareWilds + 2, 6);
  list.add(cards / 8);
  list.add(points / 50);
}

export function describeContract(list: FeatureList, terms: Terms, situation: Situation): void {
  const { grouped, danger } = situation;
  const { wilds } = grouped.counts;
  const { sizes } = terms;
  const missing = grouped.missing(terms, wilds);
  const naturalsMissing = grouped.missing(terms, Number.POSITIVE_INFINITY);
  let naturalOdds = 0;
  for (let place = 0; place < grouped.count && missing > 0; place++) {
    if (place >= sizes.length && grouped.groups[place].length < grouped.groups[sizes.length - 1].length) break;
    if (grouped.missing(terms, wilds, place) < missing) naturalOdds += grouped.groups[place].odds;
  }
  const progressOdds = naturalOdds + (missing > naturalsMissing ? situation.beliefs.wildOdds : 0);
  const pace = missing === 0 ? 1 : Math.sqrt(progressOdds / missing);
  list.oneOf(missing, 6);
  list.oneOf(naturalsMissing, 4);
  list.add(5 * naturalOdds);
  list.add(pace);
  list.add(3 * danger * pace);
  list.add(((1 - pace) * grouped.points * situation.perPoint) / 100);
  list.add(1 / (1 + Math.max(grouped.size + 1 - contractSize(terms), 0)));
  describeGroups(list, terms, situation);
  describeRest(list, terms, situation);
  describeChances(list, terms, situation);
}
