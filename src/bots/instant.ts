// The bots that need no search, so that a page can load them alone.
import type { AnyGame, GameId, TypesOf } from '../games/index.ts';
import { answer, type Bot, type Question } from './bot.ts';
import { parseBotName } from './levels.ts';
import { randomBot } from './random.ts';
import { casual as casualSixes } from './sixes/casual.ts';
import { strong as strongSixes } from './sixes/strong.ts';
import { casual as casualTenPennies } from './ten-pennies/casual.ts';
import { strong as strongTenPennies } from './ten-pennies/strong.ts';

const RULES_OF_THUMB: { readonly [Id in GameId]: Record<'casual' | 'strong', Bot<TypesOf[Id]>> } = {
  sixes: { casual: casualSixes, strong: strongSixes },
  'ten-pennies': { casual: casualTenPennies, strong: strongTenPennies },
};

/** Like `findBot`, but `expert` plays as `strong`. Throws `Refused`. */
export function findInstantBot(game: AnyGame, name: string): Bot {
  const { level } = parseBotName(name);
  if (level === 'random') return randomBot(game);
  return RULES_OF_THUMB[game.id][level === 'casual' ? level : 'strong'] as unknown as Bot;
}

/** Like `think`, but `expert` plays as `strong`. */
export const thinkInstantly = (question: Question): string => answer(question, findInstantBot);
