// The list of each game's encoding. A new game is added here.
import type { GameId, TypesOf } from '../../games/index.ts';
import type { Encoding } from './encoding.ts';
import { sixes } from './sixes/index.ts';
import { tenPennies } from './ten-pennies/index.ts';

const ENCODINGS: { readonly [Id in GameId]: Encoding<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

export const encodingOf = (game: GameId): Encoding => ENCODINGS[game] as Encoding;
