// House rules that change because another one did.
import type { HouseRule } from '../../../core/house-rules.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { type ChosenRules, same } from './chosen-rules.ts';

/** Gives each list that has a number for each round the length of the game. A new round copies the one before it. */
export function fitToRounds(game: GameId, rules: ChosenRules): ChosenRules {
  const ofKind = (kind: HouseRule['kind']): string[] =>
    Object.keys(rules).filter((key) => findGame(game).houseRules[key].kind === kind);
  const [rounds] = ofKind('counts-by-round').map((key) => rules[key] as unknown[]);
  if (!rounds) return rules;
  const fitted = ofKind('count-by-round').map((key) => {
    const list = rules[key] as number[];
    return [key, rounds.map((_, round) => list[round] ?? list.at(-1))];
  });
  return { ...rules, ...Object.fromEntries(fitted) };
}

/** Without one rule. If that is the list of rounds, the other lists take the length that it has in `usual`. */
export function withoutRule(game: GameId, rules: ChosenRules, key: string, usual: ChosenRules): ChosenRules {
  const { [key]: _, ...rest } = fitToRounds(game, { ...rules, [key]: usual[key] });
  return rest;
}

/** The rules that nobody chose, and that have another value in `after` than in `before`. Rounds added or dropped aside. */
export function rulesThatFollowed(before: ChosenRules, after: ChosenRules, chosen: ChosenRules): ChosenRules {
  const differs = (was: unknown, is: unknown): boolean =>
    Array.isArray(was) && Array.isArray(is) ? !same(was.slice(0, is.length), is.slice(0, was.length)) : !same(was, is);
  return Object.fromEntries(Object.entries(after).filter(([key, is]) => !(key in chosen) && differs(before[key], is)));
}
