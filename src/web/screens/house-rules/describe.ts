import type { Refusal } from '../../../core/refusal.ts';
import type { GameId } from '../../../games/index.ts';
import { t } from '../../messages/house-rules/index.ts';
import type { RuleWords } from '../../messages/house-rules/rule-words.ts';

export const wordsFor = (game: GameId, rule: string): RuleWords<unknown> =>
  (t.rules[game] as Record<string, RuleWords<unknown>>)[rule];

/** A sentence for each of these rules. */
export const describeRules = (game: GameId, rules: object): string[] =>
  Object.entries(rules).map(([rule, value]) => wordsFor(game, rule).say(value));

/** Why a game cannot be set up so, in the page's language. Undefined for a refusal of another kind. */
export function explainSetUp(game: GameId, { code, details }: Refusal): string | undefined {
  const { min, max, rounds, limits, players, needs, has, round, most } = details as Record<string, number>;
  switch (code) {
    case 'bad-players':
      return t.refusals.players(min, max);
    case 'bad-rule':
      return t.refusals.badRule(wordsFor(game, details.rule as string).label);
    case 'bad-rules':
      return t.refusals.badRules;
    case 'unknown-rule': {
      const { unknown, nearest } = details as Record<string, string>;
      return nearest ? t.refusals.misspeltRule(unknown, nearest) : t.refusals.unknownRule(unknown);
    }
    case 'rule-lengths-differ':
      return t.refusals.lengthsDiffer(rounds, limits);
    case 'too-few-cards':
      return t.refusals.tooFewCards(players, needs, has);
    case 'contract-not-in-pack':
      return t.refusals.notInPack(round);
    case 'contract-too-big':
      return has ? t.refusals.tooBigForPack(round, most) : t.refusals.tooBig(round, most);
  }
}
