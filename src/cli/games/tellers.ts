import type { GameId, TypesOf } from '../../games/index.ts';
import type { Teller } from '../story/story.ts';
import { sixesTeller } from './sixes/teller.ts';
import { tenPenniesTeller } from './ten-pennies/teller.ts';

const TELLERS: { readonly [Id in GameId]: Teller<TypesOf[Id]> } = {
  sixes: sixesTeller,
  'ten-pennies': tenPenniesTeller,
};

export const tellerOf = (game: GameId): Teller => TELLERS[game] as Teller;
