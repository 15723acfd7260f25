// The argument and flags that choose a game, shared by every command that starts one.
import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { describeValues } from '../core/house-rules.ts';
import { isObject } from '../core/is-object.ts';
import { quote } from '../core/refusal.ts';
import { type AnyGame, findGame, GAME_IDS, RULE_HELP } from '../games/index.ts';
import { checkingCall, WrongCall } from './failure.ts';
import { wholeNumber } from './flags.ts';
import { givenRules } from './given-rules.ts';
import { hanging } from './terminal/layout.ts';

export interface SetUpFlags {
  readonly players?: number;
  readonly preset?: string;
  readonly rules?: string;
  readonly seed?: string;
  /** Seconds for each answer of an `exec:` bot. */
  readonly timeout: number;
  readonly encoded?: boolean;
}

export interface SetUp {
  readonly game: AnyGame;
  readonly players: number;
  readonly rules: object;
}

export const GAME_CHOICE = GAME_IDS.join(' or ');

function houseRulesHelp(game: AnyGame): string[] {
  const { min, max, usual } = game.players;
  const usualRules = game.resolveRules(usual, {}) as Record<string, unknown>;
  const item = (name: string, text: string): string[] => hanging(`  ${name.padEnd(21)}`, text);
  return [
    '',
    `House rules for ${game.id} (${min} to ${max} players; defaults are for ${usual}):`,
    ...Object.entries(game.houseRules).flatMap(([name, rule]) =>
      item(name, `${RULE_HELP[game.id][name]}: ${describeValues(rule)} (default: ${spaced(usualRules[name])})`),
    ),
    ...game.presets.flatMap(({ id, rules }) => item(`--preset ${id}`, spaced(rules))),
  ];
}

/** JSON with a space before each key, so that lines can break there. */
const spaced = (value: unknown): string => JSON.stringify(value).replaceAll(',"', ', "');

export const addSetUpFlags = (command: Command): Command =>
  command
    .option('--players <n>', 'how many play', wholeNumber(1, 99))
    .option('--preset <name>', 'a named set of house rules, listed below')
    .option('--rules <json>', `house rules, such as '{"buys":5}', or a rules file; they override the preset's`)
    .option('--seed <s>', 'any text; the same seed deals the same cards (default: a new one)')
    .addHelpText('after', () => GAME_IDS.flatMap((id) => houseRulesHelp(findGame(id))).join('\n'));

function presetRules({ presets, title }: AnyGame, name: string | undefined): object {
  if (name === undefined) return {};
  const preset = presets.find(({ id }) => id === name.trim().toLowerCase());
  if (preset) return preset.rules;
  const known = presets.map(({ id }) => id).join(' and ');
  throw new WrongCall(`${title} has no preset ${quote(name)}. It has ${known}`, 'unknown-preset');
}

/** `implied` is the player count that a list of bots suggests. Throws `WrongCall`. */
export const readSetUp = (name: string, flags: SetUpFlags, implied = 0): SetUp =>
  checkingCall(() => {
    const game = findGame(name);
    const { min, max, usual } = game.players;
    const players = flags.players ?? (implied >= min && implied <= max ? implied : usual);
    const rules = game.resolveRules(players, {
      ...presetRules(game, flags.preset),
      ...givenRules(game.id, flags.rules),
    });
    return { game, players, rules };
  });

export const seedOf = (flags: Pick<SetUpFlags, 'seed'>): string => flags.seed ?? String(randomInt(1e9));

/** The entries of `chosen` that differ from `usual`, and likewise within them. */
function differences(chosen: object, usual: Record<string, unknown>): [name: string, value: unknown][] {
  return Object.entries(chosen)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]))
    .map(([name, value]) => {
      const other = usual[name];
      return [name, isObject(other) ? Object.fromEntries(differences(value, other)) : value];
    });
}

/** The game's title, the number of players, and the preset or the house rules that differ from the usual ones. */
export function describeSetUp({ game, players, rules }: SetUp): string {
  const beyond = (given: object): [string, unknown][] => differences(rules, { ...game.resolveRules(players, given) });
  const preset = game.presets.find((each) => beyond(each.rules).length === 0);
  if (preset) return `${game.title}, ${players} players, the ${preset.title} rules`;
  const changed = beyond({});
  const listing = changed.map(([name, value]) => `${name} ${spaced(value)}`).join(', ');
  return `${game.title}, ${players} players, ${listing === '' ? 'the usual rules' : `house rules: ${listing}`}`;
}
