// What people type for a hand of Ten Pennies, and whether the pack can make such a hand.

import { type Leftover, pointsOf } from '../../../../games/ten-pennies/ledger.ts';
import { packOf } from '../../../../games/ten-pennies/pack.ts';
import type { TenPenniesRules } from '../../../../games/ten-pennies/rules.ts';
import type { PadHand, TypedHand } from '../../../../pad/games/ten-pennies/scoring.ts';
import { PAD_LIMITS } from '../../../../pad/pad-game.ts';

export const FIGURES = ['points', 'cards'] as const;
export type Figure = (typeof FIGURES)[number];

export const isSum = (text: string): boolean => text.split('+').every((term) => /^\s*\d+\s*$/.test(term));

/** A whole number, or a sum such as `20+15`. An empty box is 0. Null for anything else, or for too much. */
export function readFigure(typed: TypedHand, figure: Figure): number | null {
  const text = typed[figure].trim() || '0';
  const sum = text.split('+').reduce((total, term) => total + Number(term), 0);
  return isSum(text) && sum <= PAD_LIMITS[figure] ? sum : null;
}

export const isBlank = ({ points, cards }: TypedHand): boolean => points === '' && cards === '';

/** A box that cannot be read counts as 0. `faultIn` refuses to score the round until it is corrected. */
export const handFrom = (typed: TypedHand): PadHand =>
  isBlank(typed) ? [] : { points: readFigure(typed, 'points') ?? 0, cards: readFigure(typed, 'cards') ?? 0 };

export const textOf = ({ points, cards }: Leftover): TypedHand => ({
  points: `${points || ''}`,
  cards: `${cards || ''}`,
});

/** Whether that many cards of the pack can add up to those points. */
export function isPossible({ points, cards }: Leftover, rules: TenPenniesRules): boolean {
  const pack = packOf(rules.decks);
  // Bit P of `totals[N]` is set when some N of the cards seen so far make P points.
  const totals = Array.from({ length: cards + 1 }, (_, count) => (count === 0 ? 1n : 0n));
  for (const card of pack) {
    const value = BigInt(pointsOf(card, rules));
    for (let count = cards; count > 0; count--) totals[count] |= totals[count - 1] << value;
  }
  return ((totals[cards] >> BigInt(points)) & 1n) === 1n;
}
