// The list of each game's daily round. A new game is added here. Stored results rest on these, so they never change.
import type { GameId, GameRules } from '../games/index.ts';

interface DailyGame<Id extends GameId> {
  readonly players: number;
  readonly rules: Partial<GameRules<Id>>;
  readonly lowestWins: boolean;
}

export const DAILY_GAMES: { readonly [Id in GameId]: DailyGame<Id> } = {
  'ten-pennies': { players: 4, rules: { contracts: [[3, 3]], buys: 3 }, lowestWins: true },
  sixes: { players: 4, rules: { maxRounds: 1 }, lowestWins: false },
};

export const DAILY_SEAT = 0;

/** It counts in whole numbers and never searches, so it plays alike on every device. */
export const DAILY_BOT = 'casual';
