import { findBot } from '../../bots/index.ts';
import { BOTS_VERSION } from '../../bots/version.ts';
import { findGame, type GameId } from '../../games/index.ts';
import { dailyDeal } from '../deal.ts';
import { DAILY_BOT } from '../games.ts';
import type { DailyResult } from '../result.ts';
import { playRound, type Round } from '../round.ts';

/** A day's round with a bot in the player's seat. */
export const dailyRound = (id: GameId, date: string, bot: string): Round =>
  playRound(id, dailyDeal(id, date), findBot(findGame(id), bot), findBot(findGame(id), DAILY_BOT));

/** The same, as a browser keeps it and sends it to a family. */
export function dailyResult(game: GameId, date: string, bot = 'casual'): DailyResult & Pick<Round, 'moves'> {
  const { outcome, moves } = dailyRound(game, date, bot);
  return { game, date, bots: BOTS_VERSION, ...outcome, moves };
}
