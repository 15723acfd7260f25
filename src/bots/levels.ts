// This file holds only names, so that a page can list the bots without loading them.
import { didYouMean, nearest, suggestion } from '../core/nearest.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';

export const BOT_LEVELS = ['random', 'casual', 'strong', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The work that plain `expert` may do for one decision. */
export const DEFAULT_BUDGET = 1000;
export const LARGEST_BUDGET = 100_000;

export interface BotName {
  readonly level: BotLevel;
  /** Only `expert` has a use for it. */
  readonly budget: number;
}

/** Reads `casual` or `expert:200`, in any letter case. Throws `Refused`. */
export function parseBotName(name: string): BotName {
  const [word, ...rest] = name.split(':').map((part) => part.trim().toLowerCase());
  const level = BOT_LEVELS.find((known) => known === word);
  if (!level) {
    const guess = didYouMean(suggestion(word, BOT_LEVELS));
    const message = `There is no bot ${quote(name)}.${guess} The bots are ${BOT_LEVELS.join(', ')} and expert:N`;
    throw new Refused(refusal('unknown-bot', message, { nearest: nearest(word, BOT_LEVELS) }));
  }
  if (rest.length === 0) return { level, budget: DEFAULT_BUDGET };
  if (level !== 'expert') {
    throw new Refused(refusal('bad-budget', `Only expert takes a budget: write "${level}", not ${quote(name)}`));
  }
  const text = rest.join(':');
  const budget = Number(text);
  if (/^\d+$/.test(text) && budget >= 1 && budget <= LARGEST_BUDGET) return { level, budget };
  const message = `The budget in expert:N is a whole number from 1 to ${LARGEST_BUDGET}, not ${quote(text)}`;
  throw new Refused(refusal('bad-budget', message, { min: 1, max: LARGEST_BUDGET }));
}
