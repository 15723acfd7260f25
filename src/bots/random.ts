import type { Game, GameTypes } from '../core/game.ts';
import type { Bot } from './bot.ts';

export const randomBot =
  <T extends GameTypes>(game: Game<T>): Bot<T> =>
  (sight, random) => {
    const moves = game.legalMoves(sight);
    return moves[random.below(moves.length)];
  };
