// The stored values that a backup treats specially. Any other is exported whole, and imported where it is missing.
import * as v from 'valibot';
import { BOOKMARK, FAMILIES } from '../../data/family/bookmarks.ts';
import { FINISHED_GAME, WAITING } from '../../data/finished-games.ts';
import { STAMP } from '../../data/history/database.ts';
import { DEFAULTS, type Preferences } from '../../data/preferences.ts';
import { mergePuzzleResults, PUZZLE_RESULTS } from '../../data/puzzle-results.ts';
import { DAILY_RULES } from './merge-daily.ts';
import { GAMES_RULE } from './merge-games.ts';
import { OWN_RULES_RULE } from './merge-own-rules.ts';
import { PADS_RULE } from './merge-pads.ts';
import { addMissing, combining, type MergeRule, type Saved } from './merge-rule.ts';

const shaped =
  (schema: v.GenericSchema) =>
  ({ data }: Saved): void =>
    v.assert(schema, data);

/** A setting that was never changed here follows the file. */
function mergePreferences(ours: Preferences, theirs: Preferences): Preferences {
  const untouched = (Object.keys(DEFAULTS) as (keyof Preferences)[]).filter(
    (name) => name in theirs && (ours[name] ?? DEFAULTS[name]) === DEFAULTS[name],
  );
  return { ...ours, ...Object.fromEntries(untouched.map((name) => [name, theirs[name]])) };
}

/** The first rule whose keys match is used. */
const MERGE_RULES: readonly MergeRule[] = [
  // Which tab runs a game's bots, news for other tabs, and what this Home Screen app has taken in.
  { keys: new RegExp(`^(game/[^/]+/tab|${STAMP}|carried/.*)$`), share: () => undefined },
  // The secret is of this device's push subscription.
  { keys: /^calls$/, share: (data) => ({ ...(data as object), secret: null, declinedAt: 0 }) },
  ...DAILY_RULES,
  // These go with the history.
  {
    keys: new RegExp(`^${WAITING}`),
    check: ({ data, format }) => FINISHED_GAME.read(data, format),
    share: () => undefined,
  },
  GAMES_RULE,
  PADS_RULE,
  OWN_RULES_RULE,
  {
    keys: new RegExp(`^${FAMILIES}`),
    check({ data, format }, key) {
      if (key.endsWith('/bookmark')) BOOKMARK.read(data, format);
      if (key.endsWith('/token')) v.assert(v.string(), data);
    },
    // A member has no use for a request to be let in.
    merge: (merging) => addMissing(merging).filter(([key]) => !merging.ours.has(key.replace(/request$/, 'token'))),
  },
  { keys: /^preferences$/, check: shaped(v.looseObject({})), merge: combining(mergePreferences) },
  {
    keys: /^table-notes$/,
    check: shaped(v.array(v.tuple([v.string(), v.looseObject({})]))),
    merge: combining<[string, object][]>((ours, theirs) => [
      ...ours,
      ...theirs.filter(([id]) => !ours.some(([own]) => own === id)),
    ]),
  },
  {
    keys: /^puzzles$/,
    check: ({ data, format }) => PUZZLE_RESULTS.read(data, format),
    merge: combining(mergePuzzleResults),
  },
  {
    keys: /^hand-only$/,
    check: shaped(v.array(v.string())),
    merge: combining<string[]>((ours, theirs) => [...new Set([...ours, ...theirs])]),
  },
];

const ANY_OTHER: MergeRule = { keys: /^/ };

export const ruleFor = (key: string): MergeRule => MERGE_RULES.find(({ keys }) => keys.test(key)) ?? ANY_OTHER;
