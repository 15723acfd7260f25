// What `--rules` is given: JSON, or the path of a file that holds it.
import { readFileSync, statSync } from 'node:fs';
import { parseJsonFile, requireFileSize } from '../core/json-file.ts';
import { quote, Refused } from '../core/refusal.ts';
import type { GameId } from '../games/index.ts';
import { readRulesFile } from '../games/rules-file.ts';
import { causeOf, WrongCall } from './failure.ts';

const WANTED = `--rules must be a rules file or a JSON object, quoted for the shell like '{"buys":5}'`;

function parseText(text: string): unknown {
  try {
    return parseJsonFile(text);
  } catch {
    // The usual cause is that the shell removed the quotes, so an example helps more than the parser's message.
    throw new WrongCall(`${WANTED}, not ${quote(text)}`, 'bad-rules');
  }
}

function readFile(path: string, game: GameId): object {
  try {
    requireFileSize(statSync(path).size);
    return readRulesFile(parseJsonFile(readFileSync(path)), game).rules;
  } catch (error) {
    if (error instanceof Refused) throw new WrongCall(`${path}: ${error.message}`, error.code);
    throw new WrongCall(`${WANTED}. Cannot read ${quote(path)}: ${causeOf(error)}`, 'bad-rules');
  }
}

/** Throws `WrongCall` or `Refused`. */
export const givenRules = (game: GameId, text = '{}'): object =>
  /^\s*\{/.test(text) ? readRulesFile(parseText(text), game).rules : readFile(text, game);
