import { answer, type Bot, type Question } from '../../bots/bot.ts';
import { parseBotName } from '../../bots/levels.ts';
import { casual as sixes } from '../../bots/sixes/casual.ts';
import { casual as tenPennies } from '../../bots/ten-pennies/casual.ts';
import type { GameId } from '../../games/index.ts';
import type { Bots } from '../../room/surroundings.ts';
import { askBots } from './client.ts';

const CASUAL: Record<GameId, unknown> = { sixes, 'ten-pennies': tenPennies };

const casually = (question: Question): string => answer(question, (game) => CASUAL[game.id] as Bot);

const instantly = (question: Question): Promise<string> =>
  import('../../bots/instant.ts').then(
    ({ thinkInstantly }) => thinkInstantly(question),
    () => casually(question),
  );

/**
 * Only the usual level comes with the table. Rules of thumb take microseconds, so only search is worth a worker. If a level
 * cannot be fetched, the game goes on with the one below.
 */
export const roomBots: Bots = {
  check: (_, name) => void parseBotName(name),
  async think(question) {
    const { level } = parseBotName(question.bot);
    if (level === 'casual') return casually(question);
    return level === 'expert' ? askBots('think', [question]).catch(() => instantly(question)) : instantly(question);
  },
};
