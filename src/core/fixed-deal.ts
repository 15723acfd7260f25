// Cards that are settled before a game starts, so that different people can play the same ones.
import { type ChanceEntry, checkEntry, drawChance, parseEntry } from './entry.ts';
import type { Game, State } from './game.ts';
import { seededRandom } from './random.ts';

/** For each round, its cuts, deck and restocks as log entries, in order. It has at least one round. */
export type FixedDeal = readonly (readonly string[])[];

/**
 * The shuffle that the game waits for, after `done` others in this round. Where the deal has none that fits, because the
 * play has gone another way, one is drawn from the deal itself.
 */
export function fixedChance(game: Game, state: State, deal: FixedDeal, done: number): ChanceEntry {
  const { rounds } = state.board;
  const text = deal[rounds]?.[done];
  const given = text && parseEntry(game, text);
  if (given && !checkEntry(game, state, given)) return given as ChanceEntry;
  return drawChance(game, state.board, seededRandom(...deal[0], rounds, done));
}
