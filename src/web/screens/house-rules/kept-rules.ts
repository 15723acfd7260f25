// The sets of rules that this browser keeps, which every rules form offers beside the presets.
import { readHouseRules } from '../../../core/house-rules.ts';
import { isObject } from '../../../core/is-object.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { lastSetUp } from '../set-up/last-set-up.ts';
import { storedByGame } from '../set-up/stored-by-game.ts';
import { type ChosenRules, presetOf } from './chosen-rules.ts';

export interface KeptRules {
  /** No two have one name. The first rules made here are kept unasked, with an empty name. */
  readonly sets: readonly NamedRules[];
  /** The latest edits that nobody has kept. */
  readonly changed?: ChosenRules;
  /** The name of the set that those edits began from. */
  readonly changedFrom?: string;
}

const unnamed = (rules?: ChosenRules): NamedRules[] => (rules ? [{ name: '', rules }] : []);

/** Format 1 has at most one set. */
export function upgradeKeptRules(saved: unknown): KeptRules {
  const { own, changed } = saved as { own?: ChosenRules; changed?: ChosenRules };
  return { sets: unnamed(own), changed };
}

export function checkKeptRules({ sets, changed }: KeptRules, game: GameId): void {
  if (!sets.every(({ name, rules }) => typeof name === 'string' && isObject(rules))) throw new Error('Not a set');
  for (const rules of [changed, ...sets.map((set) => set.rules)]) readHouseRules(findGame(game).houseRules, rules);
}

/** A browser may have its own rules in its last set-up alone. */
function fromLastSetUp(game: GameId): KeptRules {
  const { players, rules } = lastSetUp(game);
  return { sets: presetOf(game, players, rules) === null ? unnamed(rules) : [] };
}

export const keptRules = storedByGame<KeptRules>('own-rules', checkKeptRules, fromLastSetUp, [upgradeKeptRules]);
