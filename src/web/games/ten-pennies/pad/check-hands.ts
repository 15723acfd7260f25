// What is wrong with the hands that end a round of Ten Pennies.
import { seatsWith } from '../../../../core/game.ts';
import type { Leftover } from '../../../../games/ten-pennies/ledger.ts';
import type { TypedHands } from '../../../../pad/games/ten-pennies/scoring.ts';
import { FIGURES, type Figure, isSum, readFigure } from './typed-hand.ts';

/** `seat` and `figure` are the box to correct. */
export type HandFault = { readonly seat: number; readonly figure: Figure } & (
  | { readonly code: 'not-a-number' | 'too-large'; readonly text: string }
  | { readonly code: 'no-cards' }
  | { readonly code: 'several-out'; readonly seats: readonly number[] }
);

export function unreadIn(typed: TypedHands, seat: number): HandFault | undefined {
  const hand = typed[seat];
  const figure = hand && FIGURES.find((box) => readFigure(hand, box) === null);
  return figure
    ? { code: isSum(hand[figure]) ? 'too-large' : 'not-a-number', seat, figure, text: hand[figure] }
    : undefined;
}

/** Why the round cannot have ended so. `typed` has only the hands whose typed figures count. */
export function faultIn(leftovers: readonly Leftover[], typed: TypedHands): HandFault | undefined {
  for (const [seat, { points, cards }] of leftovers.entries()) {
    const unread = unreadIn(typed, seat);
    if (unread) return unread;
    if (points > 0 && cards === 0) return { code: 'no-cards', seat, figure: 'cards' };
  }
  const seats = seatsWith(
    leftovers.map(({ cards }) => cards),
    0,
  );
  return seats.length > 1 ? { code: 'several-out', seat: seats[0], figure: 'points', seats } : undefined;
}
