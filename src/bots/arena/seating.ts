// Who sits where in a tournament. A deal is played once for each bot, and every bot has every seat in one of those games.
import { seededRandom, shuffle } from '../../core/random.ts';

export interface Tournament {
  readonly bots: number;
  readonly seats: number;
  readonly seed: string;
}

/** The most seats that one bot has at a table. */
export const mostSeats = ({ bots, seats }: Tournament): number => Math.ceil(seats / bots);

/**
 * By game of a deal, then by seat: the bot. A table holds as many different bots as it can. The order is drawn afresh
 * for each deal, so that no bot always meets the same ones, or sits behind the same one.
 */
export function tablesOf({ bots, seats, seed }: Tournament, deal: number): number[][] {
  const random = seededRandom(seed, 'seating', deal);
  const order = shuffle([...Array(bots).keys()], random);
  const places = shuffle([...Array(seats).keys()], random);
  return order.map((_, game) => places.map((place) => order[(place + game) % bots]));
}

/** By seat: the player. A bot's first seat is the player of its own number, and each further seat is `bots` higher. */
export function playersAt(table: readonly number[], bots: number): number[] {
  const seated = new Array<number>(bots).fill(0);
  return table.map((bot) => bot + bots * seated[bot]++);
}
