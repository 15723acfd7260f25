import { answer, type Question, type QuickBots, quickBot } from '../../../bots/bot.ts';
import { parseBotName } from '../../../bots/levels.ts';
import { randomBot } from '../../../bots/random.ts';
import type { Bots } from '../../../room/dependencies.ts';
import { askBots } from './client.ts';

// The bots' own list would bring every level with it, so these files are taken from each game's folder.
const FILES = import.meta.glob<QuickBots>(['../../../bots/*/casual.ts', '../../../bots/*/strong.ts']);

function quick(level: 'casual' | 'strong', question: Question, page?: boolean): Promise<string> {
  return FILES[`../../../bots/${question.view.game}/${level}.ts`]().then(
    (bots) => answer(question, () => quickBot(bots, level, page)),
    (error) => (level === 'strong' ? quick('casual', question) : Promise.reject(error)),
  );
}

/**
 * `casual` is built into a file that its game needs anyway. `strong` and `expert` are fetched when first needed, and only
 * `expert` is slow enough to need a worker. If a level cannot be fetched, the game goes on with the one below.
 */
export const roomBots: Bots = {
  check: (_, name) => void parseBotName(name),
  async think(question) {
    const { level, page } = parseBotName(question.bot);
    if (level === 'random') return answer(question, randomBot);
    if (level !== 'expert') return quick(level, question, page);
    return askBots('think', [question]).catch(() => quick('strong', question));
  },
};
