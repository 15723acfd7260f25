// Reads the names of bots.
import { findBot } from '../bots/index.ts';
import { quote } from '../core/refusal.ts';
import type { AnyGame } from '../games/index.ts';
import { checkingCall, WrongCall } from './failure.ts';

const EXEC = 'exec:';

/** The command of an `exec:` bot; null for a built-in one. */
export const commandOf = (name: string): string | null => (name.startsWith(EXEC) ? name.slice(EXEC.length) : null);

/** A bot's name for a file that may be shared. An `exec:` bot's command may hold something private, so it is left out. */
export const publicName = (name: string): string => (commandOf(name) === null ? name : 'exec');

/** Splits at commas, but not at those that an `exec:` command has inside quotes or after a backslash. */
export function splitBots(text: string): string[] {
  const names = [''];
  for (const [piece] of text.matchAll(/\\.|"(?:\\.|[^"\\])*"|'[^']*'|./gs)) {
    if (piece === ',') names.push('');
    else names[names.length - 1] += piece;
  }
  return names;
}

/** The name in its plain spelling. Throws `WrongCall`. */
export function readBot(game: AnyGame, typed: string): string {
  const name = typed.trim().replace(/^[^:]*/, (kind) => kind.toLowerCase());
  const command = commandOf(name);
  if (command === null && /[./\\ ]/.test(name.split(':')[0].trim())) {
    throw new WrongCall(
      `There is no bot ${quote(name)}. Run a program of your own with "exec:", like "exec:node bot.js"`,
    );
  }
  if (command === null) checkingCall(() => findBot(game, name));
  else if (command.trim() === '') throw new WrongCall('"exec:" needs a command, like "exec:python3 bot.py"');
  return name;
}

/** A bot for each of `seats`, from one name or from one for each. Throws `WrongCall`. */
export function readLineup(game: AnyGame, typed: readonly string[], seats: number): string[] {
  const names = typed.map((name) => readBot(game, name));
  if (names.length === seats) return names;
  if (names.length === 1) return Array.from({ length: seats }, () => names[0]);
  throw new WrongCall(`--bots names ${names.length} bots for ${seats} seats. Name one for each seat, or one for all`);
}
