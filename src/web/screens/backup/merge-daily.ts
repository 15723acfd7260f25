// A day has one first try, so this browser's own stands, finished or not.
import { DAILY_RESULTS, KEPT_RESULT } from '../../data/daily/results.ts';
import { GAMES_RULE } from './merge-games.ts';
import type { MergeRule } from './merge-rule.ts';

const roomOf = (key: string): string => key.split('/')[1];

export const DAILY_RULES: readonly MergeRule[] = [
  {
    keys: new RegExp(`^${DAILY_RESULTS}`),
    check({ format, data }, key) {
      const { game, date } = KEPT_RESULT.read(data, format);
      if (key !== `${DAILY_RESULTS}${game}/${date}`) throw new Error('A result is under another day');
    },
  },
  { keys: /^game\/daily-practice-/, share: () => undefined },
  {
    keys: /^game\/daily-/,
    check: GAMES_RULE.check,
    merge: ({ theirs, ours }) => [...theirs].filter(([key]) => ![...ours.keys()].map(roomOf).includes(roomOf(key))),
  },
];
