// The list of what each game tells the miner. A new game is added here.
import type { AnyGame, GameId, TypesOf } from '../../games/index.ts';
import { puzzles as sixes } from '../sixes/puzzles.ts';
import { puzzles as tenPennies } from '../ten-pennies/puzzles.ts';
import type { PuzzleSettings } from './mining/settings.ts';

const SETTINGS: { readonly [Id in GameId]: PuzzleSettings<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

export const puzzleSettingsOf = (game: AnyGame): PuzzleSettings => SETTINGS[game.id] as unknown as PuzzleSettings;
