// When a person has earned the next level of bots.
import { BOT_LEVELS, type BotLevel } from '../../../bots/levels.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { presetOf, STANDARD } from '../house-rules/chosen-rules.ts';
import { lossRate, MEASURED_GAMES, reviewsIn, sumOf, tally } from './figures.ts';
import type { Result, Variant } from './results.ts';

type TypicalLoss = Readonly<Record<BotLevel, number>>;

// The bots' own list would bring every level with it, so these files are taken from each game's folder.
const TYPICAL = import.meta.glob<TypicalLoss>('../../../bots/*/typical-loss.ts', {
  eager: true,
  import: 'TYPICAL_LOSS',
});

/** Each level's own measure of play. It is known only for the standard game at its usual size. */
export const typicalLoss = (game: GameId, { players, rules }: Variant): TypicalLoss | undefined =>
  players === findGame(game).players.usual && presetOf(game, players, rules) === STANDARD
    ? TYPICAL[`../../../bots/${game}/typical-loss.ts`]
    : undefined;

/** How many of the latest games are looked at. */
export const RECENT_GAMES = 15;
const FEWEST_GAMES = 4;
/** In standard deviations: 3 wins in 5 games at a table of four, or 7 in 15. */
const CLEAR_LEAD = 1.8;

function winsClearly(results: readonly Result[]): boolean {
  // Asking for help must not hide a loss.
  const judged = results.filter(({ helped, won }) => !helped || won === 0);
  const { games, won, even } = tally(judged);
  const spread = Math.sqrt(sumOf(judged, (result) => result.even * (1 - result.even)));
  return games >= FEWEST_GAMES && won - even >= CLEAR_LEAD * spread;
}

function playsLike(game: GameId, results: readonly Result[], level: BotLevel, next: BotLevel): boolean {
  const { variant } = results[0];
  const typical = typicalLoss(game, variant);
  const reviews = reviewsIn(results.filter((result) => result.variant === variant));
  return !!typical && reviews.length >= MEASURED_GAMES && lossRate(reviews) <= (typical[level] + typical[next]) / 2;
}

export interface Earned {
  readonly level: BotLevel;
  readonly next: BotLevel;
  readonly by: 'wins' | 'play';
}

/**
 * The level above the one last played, if recent games there were won clearly more often than is even, or were played
 * more like that level than like their own. Results are given latest first.
 */
export function earnedLevel(game: GameId, results: readonly Result[]): Earned | null {
  const lastPlayed = results.find(({ opponents }) => BOT_LEVELS.includes(opponents as BotLevel));
  if (!lastPlayed) return null;
  const level = lastPlayed.opponents as BotLevel;
  const next = BOT_LEVELS.at(BOT_LEVELS.indexOf(level) + 1);
  if (!next) return null;
  const recent = results.filter(({ opponents }) => opponents === level).slice(0, RECENT_GAMES);
  if (winsClearly(recent)) return { level, next, by: 'wins' };
  return playsLike(game, recent, level, next) ? { level, next, by: 'play' } : null;
}
