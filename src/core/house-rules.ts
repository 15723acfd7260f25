import { parseRank, type RankName } from './card.ts';
import { isObject } from './is-object.ts';
import { didYouMean, suggestion } from './nearest.ts';
import { type Details, quote, Refused, refusal } from './refusal.ts';

interface Range {
  readonly min: number;
  readonly max: number;
}

/** What a house rule's value may be. Validation, forms, flags and help are all made from this. */
export type RuleShape =
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly options: readonly (string | number)[] }
  /** `orNull` says what null means, where it is allowed. */
  | ({ readonly kind: 'count'; readonly orNull?: string } & Range)
  | ({ readonly kind: 'count-by-round'; readonly rounds: number } & Range)
  | ({ readonly kind: 'counts-by-round'; readonly rounds: number; readonly perRound: number } & Range)
  | ({ readonly kind: 'count-by-rank' } & Range);

/** What people would say that a rule is about, in the order that a form shows. A game uses those that suit it. */
export const RULE_GROUPS = ['deal', 'play', 'buying', 'wilds', 'contracts', 'chips', 'scoring', 'ending'] as const;
export type RuleGroup = (typeof RULE_GROUPS)[number];

export type HouseRule = RuleShape & { readonly group: RuleGroup };
export type HouseRules<Rules = Record<string, unknown>> = { readonly [Key in keyof Rules]: HouseRule };

export interface Preset<Rules = object> {
  readonly id: string;
  readonly title: string;
  readonly rules: Partial<Rules>;
}

const LONGEST_NAME = 40;

const inRange = (value: unknown, { min, max }: Range): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

const isList = (value: unknown, longest: number, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length >= 1 && value.length <= longest && value.every(fits);

/** The values that a rule takes, in words: "a whole number from 1 to 100". */
export function describeValues(rule: RuleShape): string {
  switch (rule.kind) {
    case 'flag':
      return 'true or false';
    case 'choice':
      return `one of ${rule.options.map((option) => JSON.stringify(option)).join(', ')}`;
    case 'count':
      return `a whole number from ${rule.min} to ${rule.max}${rule.orNull ? `, or null for ${rule.orNull}` : ''}`;
    case 'count-by-round':
      return `a list with a number from ${rule.min} to ${rule.max} for each round (1 to ${rule.rounds} rounds)`;
    case 'counts-by-round':
      return `a list of 1 to ${rule.rounds} rounds, each a list of 1 to ${rule.perRound} numbers from ${rule.min} to ${rule.max}`;
    case 'count-by-rank':
      return `an object from ranks (A, 2 to 9, T, J, Q, K, JK) to whole numbers from ${rule.min} to ${rule.max}`;
  }
}

function readByRank(value: unknown, range: Range): Partial<Record<RankName, number>> | undefined {
  if (!isObject(value)) return undefined;
  const byRank: Partial<Record<RankName, number>> = {};
  for (const [key, count] of Object.entries(value)) {
    const rank = parseRank(key);
    if (rank === undefined || rank in byRank || !inRange(count, range)) return undefined;
    byRank[rank] = count as number;
  }
  return byRank;
}

/** A private copy of the value in its plain spelling, or undefined if it does not fit. */
function readValue(rule: RuleShape, value: unknown): unknown {
  switch (rule.kind) {
    case 'flag':
      return typeof value === 'boolean' ? value : undefined;
    case 'choice':
      return typeof value === 'object' ? undefined : rule.options.find((option) => `${option}` === `${value}`);
    case 'count':
      return inRange(value, rule) || (value === null && rule.orNull) ? value : undefined;
    case 'count-by-round':
      return isList(value, rule.rounds, (count) => inRange(count, rule)) ? [...(value as number[])] : undefined;
    case 'counts-by-round':
      return isList(value, rule.rounds, (round) => isList(round, rule.perRound, (count) => inRange(count, rule)))
        ? (value as number[][]).map((round) => [...round])
        : undefined;
    case 'count-by-rank':
      return readByRank(value, rule);
  }
}

export type SetUpRefusalCode =
  | 'bad-players'
  | 'bad-rules'
  | 'unknown-rule'
  | 'bad-rule'
  | 'rule-lengths-differ'
  | 'too-few-cards'
  | 'contract-not-in-pack'
  | 'contract-too-big';

export function refuseSetUp(code: SetUpRefusalCode, message: string, details?: Details): never {
  throw new Refused(refusal(code, message, details));
}

function refuseUnknownRule(name: string, known: readonly string[]): never {
  const meant = suggestion(name, known);
  const help = didYouMean(meant) || ` The rules are: ${known.join(', ')}`;
  const details = { unknown: name.slice(0, LONGEST_NAME), ...(meant && { nearest: meant }) };
  refuseSetUp('unknown-rule', `There is no house rule ${quote(name)}.${help}`, details);
}

/** Checks each given house rule by itself. Each game fills in its defaults, and checks that the rules fit together. */
export function readHouseRules<Rules>(schema: HouseRules<Rules>, given: unknown): Partial<Rules> {
  if (given === undefined || given === null) return {};
  if (!isObject(given))
    refuseSetUp('bad-rules', `House rules must be an object of names and values, not ${quote(given)}`);
  const rules: Partial<Rules> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(schema, name)) refuseUnknownRule(name, Object.keys(schema));
    if (value === undefined) continue;
    const key = name as keyof Rules;
    const plain = readValue(schema[key], value);
    if (plain === undefined) {
      const found = typeof value === 'object' && value !== null ? '' : `, not ${quote(value)}`;
      refuseSetUp('bad-rule', `The house rule "${name}" must be ${describeValues(schema[key])}${found}`, {
        rule: name,
      });
    }
    rules[key] = plain as Rules[keyof Rules];
  }
  return rules;
}

export function requirePlayers(title: string, { min, max }: Range, players: unknown): void {
  if (!inRange(players, { min, max })) {
    refuseSetUp('bad-players', `${title} is for ${min} to ${max} players, not ${quote(players)}`, { min, max });
  }
}
