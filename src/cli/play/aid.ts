import type { GameTypes, Sight } from '../../core/game.ts';
import type { Voice } from '../story/voice.ts';

/** What a game must provide to be played in the terminal. */
export interface Aid<T extends GameTypes = GameTypes> {
  /** The whole table, as this seat sees it. */
  table(sight: Sight<T>, voice: Voice): string[];
  /** As much of it as the decision at hand needs, and a reminder of what can be typed. */
  position(sight: Sight<T>, voice: Voice): string[];
  prompt(sight: Sight<T>, voice: Voice): string;
  /** Turns a short cut, or no words at all, into notation. Anything else is left for the engine. Throws `Refused`. */
  expand(words: readonly string[], sight: Sight<T>): string;
  /** A move that there is no point in asking for. */
  automatic?(sight: Sight<T>): T['move'] | undefined;
  /** The first words of moves. */
  readonly verbs: readonly string[];
  /** For `help`: what to type, and what it does. */
  readonly moves: readonly (readonly [typed: string, does: string])[];
  /** The rules as this table plays them: paragraphs, and ready-made lines. */
  rules(rules: T['rules']): (string | string[])[];
}
