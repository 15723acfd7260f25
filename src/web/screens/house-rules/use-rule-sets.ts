import { useRef, useState } from 'preact/hooks';
import type { GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { t } from '../../messages/house-rules/index.ts';
import { t as names } from '../../messages/rule-names/index.ts';
import { type ChosenRules, findRules, presetsOf } from './chosen-rules.ts';
import { showSetName } from './keep-sets.ts';
import { keptRules } from './kept-rules.ts';

export interface RuleSet {
  readonly id: string;
  /** As it is shown. */
  readonly name: string;
  readonly rules: ChosenRules;
  readonly isPreset?: boolean;
  readonly kept?: NamedRules;
}

export interface RuleSets {
  readonly all: readonly RuleSet[];
  readonly chosen: RuleSet;
  /** The kept set that the chosen rules are edits of. */
  readonly edited: NamedRules | undefined;
  /** Call it on going over to another set, since two may give the same game. */
  pick(id: string): void;
  /** Keeps rules that were just edited, and returns them as they should be handed on. */
  keepEdit(edited: ChosenRules): ChosenRules;
}

export const keptId = (name: string): string => `kept/${name}`;

/** The sets of rules that a form offers. Going from one to another loses none of them. */
export function useRuleSets(game: GameId, players: number, rules: ChosenRules): RuleSets {
  const stored = keptRules(game);
  const { sets, changed, changedFrom } = stored.value;
  const [picked, setPicked] = useState('');
  /** Rules that came from elsewhere, such as a table or a link. */
  const given = useRef<ChosenRules | undefined>(undefined);
  /** The first rules made in this browser, while this form is still writing them. */
  const first = useRef<NamedRules | undefined>(undefined);

  const offer = (id: string, name: string, set?: ChosenRules): RuleSet[] => (set ? [{ id, name, rules: set }] : []);
  const find = (wanted: ChosenRules, among: readonly RuleSet[]): RuleSet | undefined =>
    findRules(game, players, wanted, among);
  const presets = presetsOf(game).map((preset) => ({ ...preset, name: names.presets[preset.id], isPreset: true }));
  const kept = sets.map((set) => ({ id: keptId(set.name), name: showSetName(set.name), rules: set.rules, kept: set }));
  const known = [...presets, ...kept, ...offer('changed', t.changedRules, changed)];
  if (!find(rules, known)) given.current = rules;
  const elsewhere = given.current && !find(given.current, known) ? given.current : undefined;
  const all = [...known, ...offer('given', t.givenRules, elsewhere)];
  const chosen = find(rules, [...all.filter(({ id }) => id === picked), ...kept, ...all]) as RuleSet;

  return {
    all,
    chosen,
    edited: chosen.id === 'changed' ? sets.find(({ name }) => name === changedFrom) : undefined,
    pick(id) {
      // Rules that were found in the last set-up are not stored yet, and the next deal would replace them.
      stored.value = { ...stored.value };
      setPicked(id);
    },
    keepEdit(edited) {
      const writesFirst = sets.length === 0 || (chosen.kept !== undefined && chosen.kept === first.current);
      const reached = find(edited, writesFirst ? presets : [...kept, ...presets]);
      // An edit that is taken back leaves nothing behind.
      if (writesFirst) {
        const others = sets.filter((set) => set !== first.current);
        first.current = reached ? undefined : { name: '', rules: edited };
        stored.value = { ...stored.value, sets: first.current ? [first.current, ...others] : others };
      } else if (!reached) {
        const from = chosen.id === 'changed' ? changedFrom : chosen.kept?.name;
        stored.value = { sets, changed: edited, changedFrom: from };
      } else if (chosen.id === 'changed') stored.value = { sets };
      return reached?.rules ?? edited;
    },
  };
}
