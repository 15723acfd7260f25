// What a daily round came to.
import * as v from 'valibot';
import type { BoardView } from '../core/board.ts';
import { GAME_IDS, type GameId } from '../games/index.ts';
import { DAILY_GAMES, DAILY_SEAT } from './games.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1_000_000));

export const DATE = v.pipe(v.string(), v.isoDate('must be a date such as 2027-03-05'));

export const OUTCOME = v.object({ score: whole, cardsLeft: whole, place: whole });
export type Outcome = v.InferOutput<typeof OUTCOME>;

/** `date` is the player's own, and `bots` is the bots' version. It tells nothing of the cards. */
export const DAILY_RESULT = v.object({ game: v.picklist(GAME_IDS), date: DATE, bots: whole, ...OUTCOME.entries });
export type DailyResult = v.InferOutput<typeof DAILY_RESULT>;

/** Below zero when the first score is the better. */
const compareScores = (game: GameId, a: number, b: number): number => (DAILY_GAMES[game].lowestWins ? a - b : b - a);

/** Below zero when the first is the better: by score, and then by cards left. */
export const compareOutcomes = (game: GameId, a: Outcome, b: Outcome): number =>
  compareScores(game, a.score, b.score) || a.cardsLeft - b.cardsLeft;

/** For the player's seat, once the round is over. */
export function outcomeOf(game: GameId, { scores, handSizes }: Pick<BoardView, 'scores' | 'handSizes'>): Outcome {
  const score = scores[DAILY_SEAT];
  const place = 1 + scores.filter((other) => compareScores(game, other, score) < 0).length;
  return { score, cardsLeft: handSizes[DAILY_SEAT], place };
}
