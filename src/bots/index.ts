import type { AnyGame } from '../games/index.ts';
import { answer, type Bot, type Question, quickBot } from './bot.ts';
import { botsOf } from './games.ts';
import { parseBotName } from './levels.ts';
import { randomBot } from './random.ts';
import { clearlyBest, search } from './search.ts';

export type { Question };

function expertBot(game: AnyGame, budget: number): Bot {
  const { problemAt, movesAUnit, caution } = botsOf(game).expert;
  return (sight, random) => {
    const { estimates } = search(game, problemAt(sight, random, 'win'), budget * movesAUnit, random);
    return clearlyBest(estimates, caution).move;
  };
}

/** A built-in bot by name. `effort` is as in a `Question`. Throws `Refused`. */
export function findBot(game: AnyGame, name: string, effort = 1): Bot {
  const { level, budget, budgetGiven, page } = parseBotName(name);
  if (level === 'expert') {
    const searches = budgetGiven || botsOf(game).expert.searchesByDefault;
    return expertBot(game, searches ? budget * Math.min(effort, 1) : 0);
  }
  return level === 'random' ? randomBot(game) : quickBot(botsOf(game), level, page);
}

/** The bot's move, in notation. The same question always gets the same answer. */
export const think = (question: Question): string => answer(question, findBot);
