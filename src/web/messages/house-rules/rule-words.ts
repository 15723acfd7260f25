import { SUITS } from '../../../core/card.ts';
import type { GameId, GameRules } from '../../../games/index.ts';
import { preferences } from '../../data/preferences.ts';
import { nameSuit } from '../cards/index.ts';

export interface RuleWords<Value> {
  readonly label: string;
  /** The rule as a sentence. */
  say(value: Value): string;
  /** A choice's name, where its value would not do. */
  option?(value: Value): string;
  /** What null means, for a rule that allows it. */
  readonly none?: string;
}

/** Words for every house rule of every game, so that a new rule does not compile without them. */
export type WordsByRule = {
  readonly [Id in GameId]: { readonly [Key in keyof GameRules<Id>]: RuleWords<GameRules<Id>[Key]> };
};

/** Ranks that score the same, together: `[[5, ['3', '4']], [10, ['10', 'J']]]`, cheapest first. */
export function ranksByPoints(points: Readonly<Record<string, number>>, joker: string): [number, string[]][] {
  const groups = new Map<number, string[]>();
  for (const rank of RANKS) groups.set(points[rank], [...(groups.get(points[rank]) ?? []), showRank(rank, joker)]);
  return [...groups].sort(([a], [b]) => a - b);
}

export const RANKS = [...'A23456789TJQK', 'JK'];

export const showRank = (rank: string, joker: string): string => ({ T: '10', JK: joker })[rank] ?? rank;

/** "3 + 3, 4, 4 + 4". */
export const showContracts = (contracts: readonly (readonly number[])[]): string =>
  contracts.map((sizes) => sizes.join(' + ')).join(', ');

/** "diamonds" for `D`, or "coins" for someone who plays with the Spanish deck. */
export const showSuit = (letter: (typeof SUITS)[number]): string =>
  nameSuit(SUITS.indexOf(letter), preferences.value.spanishSuits);
