// A named set of house rules as a file, which the page saves and opens, and `--rules` reads.
import { readHouseRules } from '../core/house-rules.ts';
import { isObject } from '../core/is-object.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';
import { findGame, type GameId } from './index.ts';

const KIND = 'potluck-rules';
const FORMAT = 1;

export interface NamedRules {
  /** Empty for rules that nobody has named. */
  readonly name: string;
  /** Only what was chosen. */
  readonly rules: Readonly<Record<string, unknown>>;
}

/** A line for each rule, so that it is easy to edit. */
export function makeRulesFile(game: GameId, { name, rules }: NamedRules): string {
  const head = JSON.stringify({ kind: KIND, format: FORMAT, game, name }).slice(0, -1);
  const lines = Object.entries(rules).map(([key, value]) => `\n  "${key}": ${JSON.stringify(value)}`);
  return `${head},"rules":{${lines.join(',')}\n}}\n`;
}

/** Lets a reader of other files say what it was given. */
export const isRulesFile = (value: unknown): boolean => isObject(value) && value.kind === KIND;

function unwrap(file: Record<string, unknown>, game: GameId): { name: string; rules: unknown } {
  const { kind = KIND, format = FORMAT, name = '', rules } = file;
  if (kind !== KIND || !isObject(rules) || typeof name !== 'string') {
    const message =
      'This is not a file of house rules: that has a "game", a "name" in quotes, and an object of "rules"';
    throw new Refused(refusal('bad-rules', message));
  }
  if (`${format}` !== `${FORMAT}`) {
    const message = `These rules have format ${quote(format)}; this Potluck reads format ${FORMAT}`;
    throw new Refused(refusal('rules-format', message));
  }
  const { id, title } = findGame(file.game ?? game);
  if (id !== game) {
    throw new Refused(refusal('other-game', `These rules are for ${title}, not ${findGame(game).title}`, { game: id }));
  }
  return { name, rules };
}

/**
 * Checks parsed JSON as a rules file for `game`, or as bare house rules. Whether they can be played depends on the
 * players, and is left to the game. Throws `Refused`.
 */
export function readRulesFile(value: unknown, game: GameId): NamedRules {
  if (!isObject(value)) throw new Refused(refusal('bad-rules', `House rules are a JSON object, not ${quote(value)}`));
  const isBare = !['kind', 'game', 'rules'].some((field) => field in value);
  const { name, rules } = isBare ? { name: '', rules: value } : unwrap(value, game);
  return { name, rules: readHouseRules(findGame(game).houseRules, rules) };
}
