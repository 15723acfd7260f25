// The list of each game's view samplers. A new game is added here. It is apart from the bots, which the page loads.
import type { AnyGame, GameId, TypesOf } from '../games/index.ts';
import { viewSampler as sixes } from './sixes/view-sampler.ts';
import { viewSampler as tenPennies } from './ten-pennies/view-sampler.ts';
import type { ViewSampler } from './view-sampler.ts';

const SAMPLERS: { readonly [Id in GameId]: ViewSampler<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

export const viewSamplerOf = (game: AnyGame): ViewSampler => SAMPLERS[game.id] as unknown as ViewSampler;
