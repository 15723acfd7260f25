import type { GameId, TypesOf } from '../../games/index.ts';
import type { Aid } from '../play/aid.ts';
import { sixesAid } from './sixes/aid.ts';
import { tenPenniesAid } from './ten-pennies/aid.ts';

const AIDS: { readonly [Id in GameId]: Aid<TypesOf[Id]> } = { sixes: sixesAid, 'ten-pennies': tenPenniesAid };

export const aidOf = (game: GameId): Aid => AIDS[game] as Aid;
