// The list of each game's bots. A new game is added here.
import type { GameTypes, Sight } from '../core/game.ts';
import type { AnyGame, GameId, TypesOf } from '../games/index.ts';
import type { QuickBots } from './bot.ts';
import type { SearchSettings } from './search.ts';
import type { SixesReason } from './sixes/explain.ts';
import * as sixes from './sixes/index.ts';
import type { TenPenniesReason } from './ten-pennies/explain.ts';
import * as tenPennies from './ten-pennies/index.ts';

/** Every reason that a hint can give. */
export type Reason = SixesReason | TenPenniesReason;

/** What a game's folder supplies. The page loads its `casual.ts` and `strong.ts` by those names, without the rest. */
interface GameBots<T extends GameTypes = GameTypes> extends QuickBots<T> {
  readonly expert: SearchSettings<T>;
  explain(sight: Sight<T>, move: T['move']): Reason;
}

const BOTS: { readonly [Id in GameId]: GameBots<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

export const botsOf = (game: AnyGame): GameBots => BOTS[game.id] as unknown as GameBots;
