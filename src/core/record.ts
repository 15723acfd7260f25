import { wordsOf } from './card.ts';
import { applyEntry, checkEntry, type Entry, parseEntry } from './entry.ts';
import type { Report } from './events.ts';
import type { Game, GameTypes, State } from './game.ts';
import { quote, Refused, refusal } from './refusal.ts';

export const RECORD_FORMAT = 1;

/** A game as it is saved: who played, by which rules, and all that happened. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly players: number;
  readonly rules?: object;
  /** One name for each seat. */
  readonly names?: readonly string[];
  readonly log: readonly string[];
  /** Set when the players stopped for good before the rules ended the game. */
  readonly endedEarly?: true;
  /** The proof of a fair deal. */
  readonly proof?: unknown;
}

export interface ReplayHooks<T extends GameTypes> {
  /** Sees each entry once it is known to be legal. `index` is its place in the log, from 0. */
  before?(entry: Entry<T['move']>, state: State<T>, index: number): void;
  report?: Report<T['event']>;
  after?(entry: Entry<T['move']>, state: State<T>, index: number): void;
}

/** The state after a record's last entry. Blank entries are skipped, but counted. Throws `Refused`, naming the entry. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  { players, rules, log }: Pick<GameRecord, 'players' | 'rules' | 'log'>,
  hooks: ReplayHooks<T> = {},
): State<T> {
  const state = game.start(players, game.resolveRules(players, rules));
  for (let index = 0; index < log.length; index++) {
    const entry = readEntry(game, log[index], index + 1);
    if (!entry) continue;
    const refused = checkEntry(game, state, entry);
    if (refused) throw new Refused(refused, index + 1);
    hooks.before?.(entry, state, index);
    applyEntry(game, state, entry, hooks.report);
    hooks.after?.(entry, state, index);
  }
  return state;
}

function readEntry<T extends GameTypes>(game: Game<T>, text: unknown, number: number): Entry<T['move']> | null {
  try {
    if (typeof text !== 'string')
      throw new Refused(refusal('bad-entry', `An entry is text in quotes, not ${quote(text)}`));
    return wordsOf(text).length === 0 ? null : parseEntry(game, text);
  } catch (error) {
    throw error instanceof Refused ? new Refused(error, number) : error;
  }
}
