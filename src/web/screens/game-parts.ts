// All that the screens need from a game. The app hands these in, so that no screen names a game.

import type { JSX } from 'preact';
import type { GameId, GameRules, GameView } from '../../games/index.ts';
import type { TableUi } from '../table/table-ui.ts';
import type { CoinKind } from '../ui/coin.tsx';
import type { Length } from './house-rules/minutes.ts';
import type { Course } from './learn/lesson.ts';
import type { GameRulesProps } from './learn/rules-parts.tsx';
import type { GamePad } from './pad/game-pad.ts';
import type { GamePuzzles } from './puzzles/game-puzzles.ts';

/** Code that is fetched when first asked for: undefined meanwhile, and null if that failed. */
export type Fetched<Part> = () => Part | null | undefined;

export interface GameParts<Id extends GameId = GameId> {
  /** Shown on the home page. */
  readonly picture: { readonly cards: readonly string[]; readonly coin: CoinKind };
  /** Shown before and after the guided round. */
  readonly guideCards: readonly string[];
  length(players: number, rules: GameRules<Id>): Length;
  /** House rules that make the game short enough to play over days. */
  readonly shortGame: Partial<GameRules<Id>>;
  readonly rulesPage: Fetched<(props: GameRulesProps<GameRules<Id>>) => JSX.Element>;
  /** The size of type, in points, at which the rules page fills no more than one sheet in any language. */
  printSize(rules: GameRules<Id>): number;
  readonly course: Fetched<Course<GameView<Id>>>;
  readonly puzzles: Fetched<GamePuzzles<GameView<Id>>>;
  readonly table: Fetched<TableUi<Extract<GameView, { game: Id }>>>;
  /** For several people at one device, if that takes more than `table` has. */
  readonly sharedTable?: GameParts<Id>['table'];
  /** Fetched with the score pad's screen. A game need not have one. */
  readonly pad?: () => Promise<GamePad>;
}

export type AllGameParts = { readonly [Id in GameId]: GameParts<Id> };

let provided: AllGameParts;

export function provideGames(games: AllGameParts): void {
  provided = games;
}

export const partsOf = (id: GameId): GameParts => provided[id] as GameParts;

export function tableUiOf(id: GameId, shared = false): TableUi | null | undefined {
  const { table, sharedTable = table } = partsOf(id);
  return shared ? sharedTable() : table();
}
