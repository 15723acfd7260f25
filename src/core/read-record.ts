import type { Game } from './game.ts';
import { isObject } from './is-object.ts';
import { type GameRecord, RECORD_FORMAT } from './record.ts';
import { quote, Refused, refusal } from './refusal.ts';

const isText = (value: unknown): value is string => typeof value === 'string';

function refuseField(field: string, message: string): never {
  throw new Refused(refusal('bad-record', message, { field }));
}

/** Checks a record's shape, and fills in its house rules. The log is checked by `replay`. Throws `Refused`. */
export function readRecord(value: unknown, findGame: (id: unknown) => Game): GameRecord & { readonly rules: object } {
  if (!isObject(value)) refuseField('log', `A record is a JSON object, not ${quote(value)}`);
  const absent = ['format', 'game', 'players', 'log'].find((field) => value[field] === undefined);
  if (absent) refuseField(absent, `This is not a game record: it has no "${absent}"`);
  const notNumber = ['format', 'players'].find((field) => isText(value[field]));
  if (notNumber)
    refuseField(notNumber, `"${notNumber}" must be a number without quotes, not ${quote(value[notNumber])}`);
  // Other fields are ignored, but ignoring this one would change the game.
  const misspelt = Object.keys(value).find((field) => field !== 'rules' && /^\s*(house.?)?rules?\s*$/i.test(field));
  if (misspelt) refuseField('rules', `House rules go under "rules", not ${quote(misspelt)}`);
  if (value.format !== RECORD_FORMAT) {
    const message = `This record has format ${quote(value.format)}; this Potluck reads format ${RECORD_FORMAT}`;
    throw new Refused(refusal('unknown-format', message));
  }
  const game = findGame(value.game);
  const players = value.players as number;
  const rules = game.resolveRules(players, value.rules);
  const { names, log, proof } = value;
  if (names != null && !(Array.isArray(names) && names.length === players && names.every(isText))) {
    refuseField('names', `"names" must be a list of ${players} names, one for each seat`);
  }
  if (!Array.isArray(log)) refuseField('log', `"log" must be a list of entries, not ${quote(log)}`);
  return {
    format: RECORD_FORMAT,
    game: game.id,
    players,
    rules,
    ...(names != null && { names }),
    log,
    ...(value.endedEarly === true && { endedEarly: true }),
    ...(proof != null && { proof }),
  };
}
