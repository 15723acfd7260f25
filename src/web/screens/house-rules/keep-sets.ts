// Naming, changing and deleting the sets of rules that this browser keeps.
import type { GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { cleanName, lookOf } from '../../../room/names.ts';
import { askToPersist } from '../../data/offline/persistence.ts';
import { t } from '../../messages/house-rules/index.ts';
import { same } from './chosen-rules.ts';
import { keptRules } from './kept-rules.ts';

export const LONGEST_NAME = 40;

export const fitSetName = (text: string): string => [...cleanName(text)].slice(0, LONGEST_NAME).join('').trim();

export const showSetName = (name: string): string => name || t.ownRules;

/** The kept set whose name a reader would take for this one. */
export const setNamed = (game: GameId, name: string): NamedRules | undefined =>
  keptRules(game).value.sets.find((set) => lookOf(showSetName(set.name)) === lookOf(showSetName(name)));

/** Keeps a set in the place of the one named `was`, or else last. Any other set of its name goes. */
export function keepSet(game: GameId, set: NamedRules, was = setNamed(game, set.name)?.name): void {
  const stored = keptRules(game);
  const { sets, changed, changedFrom } = stored.value;
  const namesake = setNamed(game, set.name);
  const placed = sets.flatMap((each) => (each.name === was ? [set] : each === namesake ? [] : [each]));
  const from = was !== undefined && changedFrom === was ? set.name : changedFrom;
  const edits = !same(changed, set.rules) && { changed, changedFrom: from };
  stored.value = { sets: placed.includes(set) ? placed : [...placed, set], ...edits };
  askToPersist();
}

export function deleteSet(game: GameId, name: string): void {
  const stored = keptRules(game);
  stored.value = { ...stored.value, sets: stored.value.sets.filter((set) => set.name !== name) };
}
