import { answer, type Bot, type Question } from '../../../bots/bot.ts';
import { parseBotName } from '../../../bots/levels.ts';
import { randomBot } from '../../../bots/random.ts';
import type { Bots } from '../../../room/dependencies.ts';
import { askBots } from './client.ts';

// The bots' own list would bring every level with it, so these files are taken from each game's folder.
const CASUAL = import.meta.glob<Bot>('../../../bots/*/casual.ts', { import: 'casual' });
const STRONG = import.meta.glob<Bot>('../../../bots/*/strong.ts', { import: 'strong' });

const casual = (question: Question): Promise<string> =>
  CASUAL[`../../../bots/${question.view.game}/casual.ts`]().then((bot) => answer(question, () => bot));

const strong = (question: Question): Promise<string> =>
  STRONG[`../../../bots/${question.view.game}/strong.ts`]().then(
    (bot) => answer(question, () => bot),
    () => casual(question),
  );

/**
 * `casual` is built into a file that its game needs anyway. `strong` and `expert` are fetched when first needed, and only
 * `expert` is slow enough to need a worker. If a level cannot be fetched, the game goes on with the one below.
 */
export const roomBots: Bots = {
  check: (_, name) => void parseBotName(name),
  async think(question) {
    const { level } = parseBotName(question.bot);
    if (level === 'random') return answer(question, randomBot);
    if (level === 'casual') return casual(question);
    return level === 'expert' ? askBots('think', [question]).catch(() => strong(question)) : strong(question);
  },
};
