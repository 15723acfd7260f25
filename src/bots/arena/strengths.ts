// Luce's model of a table: each seat's chance of winning is in proportion to its bot's strength.
import { addOuter, dot, type Matrix, solve, zeroMatrix, zeros } from './matrix.ts';

/** Games at which each bot had the same number of seats. */
export interface Lineup {
  /** By bot. */
  readonly seats: readonly number[];
  games: number;
}

const MOST_STEPS = 200;
const CLOSE_ENOUGH = 1e-10;

/** By bot: its chance of winning when it has so many seats. */
export function chancesAt(seats: readonly number[], strengths: readonly number[]): number[] {
  const total = dot(seats, strengths);
  return seats.map((count, bot) => (count * strengths[bot]) / total);
}

/** Fisher's information about the strengths' logarithms. */
export function informationOf(lineups: readonly Lineup[], strengths: readonly number[]): Matrix {
  const information = zeroMatrix(strengths.length);
  for (const { seats, games } of lineups) {
    const chances = chancesAt(seats, strengths);
    addOuter(information, chances, -games);
    for (const [bot, chance] of chances.entries()) information[bot][bot] += games * chance;
  }
  // Games say nothing of the strengths' common scale. This fixes it, and changes no comparison between bots.
  return information.map((row) => row.map((value) => value + 1));
}

/** By bot: the wins that these strengths predict. */
export function expectedWins(lineups: readonly Lineup[], strengths: readonly number[]): number[] {
  const wins = zeros(strengths.length);
  for (const { seats, games } of lineups) {
    for (const [bot, chance] of chancesAt(seats, strengths).entries()) wins[bot] += games * chance;
  }
  return wins;
}

/** The likeliest strengths, by Newton's method. Every bot must have some wins. */
export function fitStrengths(lineups: readonly Lineup[], wins: readonly number[]): number[] {
  let strengths = wins.map(() => 1);
  for (let steps = 0, longest = 1; steps < MOST_STEPS && longest > CLOSE_ENOUGH; steps++) {
    const surplus = expectedWins(lineups, strengths).map((expected, bot) => wins[bot] - expected);
    const step = solve(informationOf(lineups, strengths), surplus);
    longest = Math.max(...step.map(Math.abs));
    // Far from the answer, a whole step can overshoot it.
    strengths = strengths.map((strength, bot) => strength * Math.exp(step[bot] / (1 + longest)));
  }
  return strengths;
}
