// What a person's results add up to. Results are given latest first.
import { findGame, type GameId } from '../../../games/index.ts';
import type { Result, Variant } from './results.ts';

export const sumOf = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

export interface Tally {
  readonly games: number;
  readonly helped: number;
  readonly won: number;
  readonly even: number;
  readonly streak: number;
  readonly longestStreak: number;
}

/** A win with help neither lengthens a streak nor ends it. Any loss ends it, or a hint could save it. */
export function tally(results: readonly Result[]): Tally {
  let [streak, longestStreak] = [0, 0];
  for (const { won, helped } of [...results].reverse()) {
    if (won === 0) streak = 0;
    else if (!helped) longestStreak = Math.max(longestStreak, ++streak);
  }
  return {
    games: results.length,
    helped: results.filter(({ helped }) => helped).length,
    won: sumOf(results, ({ won }) => won),
    even: sumOf(results, ({ even }) => even),
    streak,
    longestStreak,
  };
}

/** The most recently played first. */
export const variantsIn = (results: readonly Result[]): Variant[] => [
  ...new Set(results.map(({ variant }) => variant)),
];

/** Of the games without help, for each variant. The engine says whether high or low is good. */
export function bestScores(game: GameId, results: readonly Result[]): { variant: Variant; score: number }[] {
  const { start, leaders, resolveRules } = findGame(game);
  const unaided = results.filter(({ helped }) => !helped);
  return variantsIn(unaided).map((variant) => {
    const { board } = start(variant.players, resolveRules(variant.players, variant.rules));
    const score = unaided
      .filter((result) => result.variant === variant)
      .map((result) => result.score)
      .reduce((best, next) => (leaders({ ...board, scores: [best, next] }).includes(0) ? best : next));
    return { variant, score };
  });
}

/** Wins and what is even, from nothing to the end of each game, oldest first. */
export function runningWins(results: readonly Result[]): [won: number, even: number][] {
  const rows: [number, number][] = [[0, 0]];
  for (const { won, even } of [...results].reverse()) {
    const [wonBefore, evenBefore] = rows[rows.length - 1];
    rows.push([wonBefore + won, evenBefore + even]);
  }
  return rows;
}

/** How many games the measure of play is taken over. */
export const MEASURED_GAMES = 5;

export type Reviewed = NonNullable<Result['reviewed']>;

/** With help, the moves were not all the player's own. */
export const reviewsIn = (results: readonly Result[]): Reviewed[] =>
  results.flatMap(({ reviewed, helped }) => (reviewed && reviewed.decisions > 0 && !helped ? [reviewed] : []));

/** The measure of play: what 100 decisions gave away in the first few of these reviews. There must be one. */
export function lossRate(reviews: readonly Reviewed[]): number {
  const latest = reviews.slice(0, MEASURED_GAMES);
  return Math.max(0, (100 * sumOf(latest, ({ loss }) => loss)) / sumOf(latest, ({ decisions }) => decisions));
}
