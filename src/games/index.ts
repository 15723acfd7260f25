// The list of games. A new game is added here.
import type { Game } from '../core/game.ts';
import { nearest } from '../core/nearest.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';
import type { View } from '../core/view.ts';
import type { Sixes } from './sixes/board.ts';
import { ruleHelp as sixesHelp } from './sixes/house-rules.ts';
import { sixes } from './sixes/index.ts';
import type { TenPennies } from './ten-pennies/board.ts';
import { ruleHelp as tenPenniesHelp } from './ten-pennies/house-rules.ts';
import { tenPennies } from './ten-pennies/index.ts';

export interface TypesOf {
  'ten-pennies': TenPennies;
  sixes: Sixes;
}

export const GAMES: { readonly [Id in GameId]: Game<TypesOf[Id]> } = { 'ten-pennies': tenPennies, sixes };

/** What the command's help says of each house rule. It is apart from `GAMES`, so that the page is built without it. */
export const RULE_HELP: Readonly<Record<GameId, Readonly<Record<string, string>>>> = {
  'ten-pennies': tenPenniesHelp,
  sixes: sixesHelp,
};

export type GameId = keyof TypesOf;
export type GameRules<Id extends GameId = GameId> = TypesOf[Id]['rules'];
export type GameView<Id extends GameId = GameId> = { [Each in Id]: View<TypesOf[Each]> }[Id];
export type GameEvent<Id extends GameId = GameId> = TypesOf[Id]['event'];

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** Any of the games, for code that treats them all alike. */
export type AnyGame = Game & { readonly id: GameId };

/** Reads "Ten Pennies" as `ten-pennies`. Throws `Refused`. */
export function findGame(name: unknown): AnyGame {
  const text = typeof name === 'string' ? name : '';
  const id = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  if (Object.hasOwn(GAMES, id)) return GAMES[id as GameId] as AnyGame;
  const meant = nearest(text, GAME_IDS);
  const message = `There is no game ${quote(name)}. The games are ${GAME_IDS.join(' and ')}`;
  throw new Refused(refusal('unknown-game', message, { nearest: meant }));
}
