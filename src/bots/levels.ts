// This file holds only names, so that a page can list the bots without loading them.
import { didYouMean, nearest, suggestion } from '../core/nearest.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';

export const BOT_LEVELS = ['random', 'casual', 'strong', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The work that plain `expert` may do for one decision, in a game where it searches. */
export const DEFAULT_BUDGET = 1000;
export const LARGEST_BUDGET = 100_000;

/**
 * The bot that the page seats for a level. Where a game's `casual` and `strong` are too close for a person to tell
 * apart, the page's make more mistakes.
 */
export const botOfLevel = (level: BotLevel): string =>
  level === 'casual' || level === 'strong' ? `${level}:page` : level;

/** The level that the page shows for a bot, or undefined if it offers none like it, as with `expert:200`. */
export const levelOfBot = (name: string): BotLevel | undefined =>
  BOT_LEVELS.find((level) => name === level || name === botOfLevel(level));

export interface BotName {
  readonly level: BotLevel;
  /** Only `expert` has a use for it. */
  readonly budget: number;
  /** Set for `expert:N`, which searches in every game. */
  readonly budgetGiven?: true;
  /** Set for `casual:page` and `strong:page`. */
  readonly page?: true;
}

/** Reads `casual`, `casual:page` or `expert:200`, in any letter case. Throws `Refused`. */
export function parseBotName(name: string): BotName {
  const [word, ...rest] = name.split(':').map((part) => part.trim().toLowerCase());
  const level = BOT_LEVELS.find((known) => known === word);
  if (!level) {
    const guess = didYouMean(suggestion(word, BOT_LEVELS));
    const message = `There is no bot ${quote(name)}.${guess} The bots are ${BOT_LEVELS.join(', ')} and expert:N`;
    throw new Refused(refusal('unknown-bot', message, { nearest: nearest(word, BOT_LEVELS) }));
  }
  if (rest.length === 0) return { level, budget: DEFAULT_BUDGET };
  const text = rest.join(':');
  if (`${level}:${text}` === botOfLevel(level)) return { level, budget: DEFAULT_BUDGET, page: true };
  if (level !== 'expert') {
    throw new Refused(refusal('bad-budget', `Only expert takes a budget: write "${level}", not ${quote(name)}`));
  }
  const budget = Number(text);
  if (/^\d+$/.test(text) && budget >= 1 && budget <= LARGEST_BUDGET) return { level, budget, budgetGiven: true };
  const message = `The budget in expert:N is a whole number from 1 to ${LARGEST_BUDGET}, not ${quote(text)}`;
  throw new Refused(refusal('bad-budget', message, { min: 1, max: LARGEST_BUDGET }));
}
