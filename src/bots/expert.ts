import type { GameTypes, Sight } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { AnyGame, GameId, TypesOf } from '../games/index.ts';
import type { Bot } from './bot.ts';
import { type Aim, clearlyBest, type Study, search } from './search.ts';
import { study as studySixes } from './sixes/study.ts';
import { study as studyTenPennies } from './ten-pennies/study.ts';

/** Percentage points of the chance to win the game, or points on the score sheet. */
export type Unit = 'percent' | 'points';

/** All that the search needs of a game. */
export interface Expertise<T extends GameTypes = GameTypes> {
  study(sight: Sight<T>, random: Random, aim: Aim): Study<T>;
  /** The work, in moves played out, that one unit of budget buys. */
  readonly movesAUnit: number;
  /** The standard errors by which another move must beat the first candidate. */
  readonly caution: number;
  /** What values are in, when the aim is to explain. */
  readonly unit: Unit;
  /** In that unit: how far a gain may be out, however many deals are tried, since play-outs are not real play. */
  readonly allowance: number;
}

const EXPERTISE: { readonly [Id in GameId]: Expertise<TypesOf[Id]> } = {
  sixes: { study: studySixes, movesAUnit: 1000, caution: 0.8, unit: 'percent', allowance: 0.5 },
  'ten-pennies': { study: studyTenPennies, movesAUnit: 20, caution: 1.6, unit: 'points', allowance: 2.5 },
};

export const expertiseIn = (game: AnyGame): Expertise => EXPERTISE[game.id] as Expertise;

export function expertBot(game: AnyGame, budget: number): Bot {
  const { study, movesAUnit, caution } = expertiseIn(game);
  return (sight, random) => {
    const { estimates } = search(game, study(sight, random, 'win'), budget * movesAUnit, random);
    return clearlyBest(estimates, caution).move;
  };
}
