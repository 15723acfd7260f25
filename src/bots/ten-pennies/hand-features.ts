// The features that describe a seat's own cards, and how near they are to going out.
import { SMALLEST_SET, type Terms } from '../../games/ten-pennies/terms.ts';
import type { FeatureList } from '../feature-list.ts';
import type { Group } from './grouped-hand.ts';
import { LATE, SOON } from './prospects.ts';
import type { Situation } from './situation.ts';

/** The cards left after laying all one can, given the odd cards, pairs, wilds and the space for wilds. */
function leftOver(odd: number, pairs: number, wilds: number, space: number, limit: number): number {
  const sets = limit > 0 ? Math.min(pairs, wilds) : 0;
  return odd + 2 * (pairs - sets) + Math.max(0, wilds - sets * limit - space);
}

const KINDS = 6;
const PER_KIND = 7;

/** Cards to lay off, an odd card, a pair, a set of three, a longer set, or an odd card whose partner can be laid off. */
function kindOf({ length, layable }: Group): number {
  if (length >= SMALLEST_SET) return Math.min(length, SMALLEST_SET + 1);
  return length === 2 && layable === 1 ? KINDS - 1 : length - layable;
}

function describeKinds(list: FeatureList, { grouped, prospects, collected, perPoint }: Situation): void {
  const { values } = list;
  const kindsAt = list.reserve(KINDS * PER_KIND);
  for (let place = 0; place < grouped.count; place++) {
    const group = grouped.groups[place];
    const at = kindsAt + PER_KIND * kindOf(group);
    const next = Math.max(SMALLEST_SET, group.length + 1);
    values[at] += 0.25;
    values[at + 1] += (group.length * group.points * perPoint) / 40;
    values[at + 2] += 5 * group.odds;
    values[at + 3] += 0.5 * Math.min(collected[group.rank], 1);
    values[at + 4] += prospects.ofReaching(group, next, SOON);
    values[at + 5] += 0.5 * prospects.ofReaching(group, next, LATE);
    if (!group.first) values[at + 6] += 0.5;
  }
}

function describeWayOut(list: FeatureList, terms: Terms, situation: Situation): void {
  const { grouped, layoffOdds, perPoint } = situation;
  const { wildOdds } = situation.beliefs;
  const { wilds } = grouped.counts;
  const limit = terms.wildLimit;
  let space = situation.layoffSpace.wilds;
  let odd = 0;
  let pairs = 0;
  let oddOdds = 0;
  let pairOdds = 0;
  let bestOddOdds = 0;
  let deadEnds = 0;
  let stuckPoints = 0;
  for (let place = 0; place < grouped.count; place++) {
    const group = grouped.groups[place];
    if (group.length >= SMALLEST_SET) {
      space += limit;
      continue;
    }
    const stuck = group.length - group.layable;
    stuckPoints += stuck * group.points * perPoint;
    if (group.length + group.space < SMALLEST_SET) deadEnds += stuck;
    if (stuck === 2) {
      pairs++;
      pairOdds += group.odds;
    } else if (stuck === 1) {
      odd++;
      if (group.length === 2) pairOdds += group.oddsOffTable / 2;
      else oddOdds += group.oddsOffTable;
      bestOddOdds = Math.max(bestOddOdds, group.odds);
    }
  }
  list.add(deadEnds / 3);
  list.add(10 * bestOddOdds);
  list.add(stuckPoints / 50);
  list.add((situation.danger * stuckPoints) / 15);

  const now = leftOver(odd, pairs, wilds, space, limit);
  const withWild = leftOver(odd, pairs, wilds + 1, space, limit);
  const withPair = leftOver(odd - 1, pairs + 1, wilds, space, limit);
  const withSet = leftOver(odd, Math.max(0, pairs - 1), wilds, space + limit, limit);
  const restOdds = Math.max(0, 1 - wildOdds - layoffOdds - oddOdds - pairOdds);
  for (let most = 1; most <= 3; most++) {
    const odds =
      (withWild <= most ? wildOdds : 0) +
      (now <= most ? layoffOdds : 0) +
      (withPair <= most ? oddOdds : 0) +
      (withSet <= most ? pairOdds : 0) +
      (now < most ? restOdds : 0);
    list.add(most === 1 ? Math.sqrt(odds) : odds);
  }
  list.oneOf(now, 8);
  list.upTo(now, 14);
  list.oneOf(odd, 4);
  list.oneOf(pairs, 4);
  list.add(wildOdds * (now + 1 - withWild) + oddOdds * (now + 1 - withPair) + pairOdds * (now + 1 - withSet));
}

export function describeHand(list: FeatureList, terms: Terms, situation: Situation): void {
  const { grouped, perPoint, danger, othersDown } = situation;
  const { wilds } = grouped.counts;
  const points = grouped.points * perPoint;
  list.oneOf(grouped.size - 1, 7);
  list.add(Math.min(grouped.size, 60) / 20);
  list.add(points / 100);
  list.add((danger * points) / 30);
  list.add((othersDown * points) / 100);
  list.upTo(grouped.dearest * perPoint, 20);
  list.oneOf(wilds, 7);
  list.add(wilds / 4);
  list.add((grouped.wildPoints * perPoint) / 100);
  describeKinds(list, situation);
  describeWayOut(list, terms, situation);
}
