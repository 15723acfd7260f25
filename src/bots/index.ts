import { answer, type BotFinder, type Question } from './bot.ts';
import { expertBot } from './expert.ts';
import { findInstantBot } from './instant.ts';
import { parseBotName } from './levels.ts';

export type { Question };

/** A built-in bot by name. `effort` is as in a `Question`. Throws `Refused`. */
export const findBot: BotFinder = (game, name, effort = 1) => {
  const { level, budget } = parseBotName(name);
  return level === 'expert' ? expertBot(game, budget * Math.min(effort, 1)) : findInstantBot(game, name);
};

/** The bot's move, in notation. The same question always gets the same answer. */
export const think = (question: Question): string => answer(question, findBot);
