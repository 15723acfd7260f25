// Which steps of a meld can still end in a legal one. The engine judges each set, and finds the sets still owed.
import { type Card, rankOf } from '../../../core/card.ts';
import type { TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import { check, checkSet } from '../../../games/ten-pennies/check.ts';
import { findSets } from '../../../games/ten-pennies/find-sets.ts';
import { meld } from '../../../games/ten-pennies/move.ts';
import { FEWEST_NATURALS, isWild, SMALLEST_SET, type Terms } from '../../../games/ten-pennies/terms.ts';
import { actionOf, type Draft } from './actions.ts';

function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const left = cards.slice();
  for (const card of taken) left.splice(left.indexOf(card), 1);
  return left;
}

/** The sizes still owed, largest first, once a set has stood for the largest that it can. */
function owedAfter(owed: readonly number[], set: readonly Card[]): number[] {
  const met = owed.findIndex((size) => size <= set.length);
  return owed.filter((_, place) => place !== met);
}

/** The contract's sizes that the closed sets leave unmet, largest first. */
export const owedSizes = ({ board, seat }: TenPenniesSight, closed: readonly Card[][]): readonly number[] =>
  closed.reduce<readonly number[]>(owedAfter, board.down[seat] ? [] : board.terms.sizes);

/** The cards of a rank that a set could add. Faces with most copies come first, which leaves most for other sets. */
function naturalsFor(set: readonly Card[], rank: number, left: readonly Card[], terms: Terms): Card[] {
  const cards = left.filter((card) => rankOf(card) === rank);
  if (terms.duplicates) return cards;
  const copies = (face: Card): number => cards.filter((card) => card === face).length;
  return [...new Set(cards)].filter((card) => !set.includes(card)).sort((a, b) => copies(b) - copies(a));
}

/** The ways to finish a set that are worth trying: for each rank and useful size, each split of naturals and wilds. */
function* endings(set: readonly Card[], left: readonly Card[], owed: readonly number[], terms: Terms) {
  const ranksIn = (cards: readonly Card[]): number[] => cards.filter((card) => !isWild(card, terms)).map(rankOf);
  const own = ranksIn(set);
  const wilds = left.filter((card) => isWild(card, terms));
  const fewest = Math.max(0, SMALLEST_SET - set.length, FEWEST_NATURALS - own.length);
  const additions = new Set([fewest, ...owed.map((size) => Math.max(fewest, size - set.length))]);
  for (const rank of new Set(own.length > 0 ? own.slice(0, 1) : ranksIn(left))) {
    const naturals = naturalsFor(set, rank, left, terms);
    for (const count of additions) {
      for (let wild = Math.max(0, count - naturals.length); wild <= Math.min(count, wilds.length); wild++) {
        yield [...naturals.slice(0, count - wild), ...wilds.slice(0, wild)];
      }
    }
  }
}

function canFinish(set: readonly Card[], left: readonly Card[], owed: readonly number[], terms: Terms): boolean {
  for (const ending of endings(set, left, owed, terms)) {
    const whole = [...set, ...ending];
    if (checkSet(whole, terms)) continue;
    const sizes = owedAfter(owed, whole);
    if (sizes.length === 0 || findSets(without(left, ending), sizes, terms)) return true;
  }
  return false;
}

export function meldActions(sight: TenPenniesSight, { closed, picked }: Draft): number[] {
  const { terms } = sight.board;
  const left = without(sight.hand, [...closed.flat(), ...picked]);
  const owed = owedSizes(sight, closed);
  const actions = [...new Set(left)]
    .filter((card) => canFinish([...picked, card], without(left, [card]), owed, terms))
    .map((card) => actionOf('meld', card));
  if (checkSet(picked, terms)) return actions;
  const sizes = owedAfter(owed, picked);
  if (findSets(left, sizes.length > 0 ? sizes : [SMALLEST_SET], terms)) actions.push(actionOf('nextSet'));
  if (!check(sight, meld([...closed, picked]))) actions.push(actionOf('endMeld'));
  return actions;
}
