import type { GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { lookOf } from '../../../room/names.ts';
import { same } from '../house-rules/chosen-rules.ts';
import { LONGEST_NAME, showSetName } from '../house-rules/keep-sets.ts';
import { checkKeptRules, type KeptRules, upgradeKeptRules } from '../house-rules/kept-rules.ts';
import type { MergeRule, Saved } from './merge-rule.ts';

const FORMAT = 2;

const read = ({ format, data }: Saved): KeptRules => (format === 1 ? upgradeKeptRules(data) : (data as KeptRules));

/** Rules that are here already are not added again. Others that have a name in use get a number after it. */
function addSet(sets: readonly NamedRules[], set: NamedRules): readonly NamedRules[] {
  const isTaken = (name: string): boolean =>
    sets.some((own) => lookOf(showSetName(own.name)) === lookOf(showSetName(name)));
  if (isTaken(set.name) && sets.some(({ rules }) => same(rules, set.rules))) return sets;
  const stem = [...showSetName(set.name)].slice(0, LONGEST_NAME - 3).join('');
  let { name } = set;
  for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
  return [...sets, { ...set, name }];
}

export const OWN_RULES_RULE: MergeRule = {
  keys: /^own-rules\//,
  check: (saved, key) => checkKeptRules(read(saved), key.split('/')[1] as GameId),
  merge: ({ theirs, ours }) =>
    [...theirs].map(([key, saved]) => {
      const own = ours.get(key);
      if (!own) return [key, saved];
      const sets = read(saved).sets.reduce(addSet, read(own).sets);
      return [key, sets.length === read(own).sets.length ? own : { format: FORMAT, data: { ...read(own), sets } }];
    }),
};
