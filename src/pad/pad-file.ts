// The pad's exported files.

import * as v from 'valibot';
import { isObject } from '../core/is-object.ts';
import { parseJsonFile } from '../core/json-file.ts';
import { type Details, quote, type Refusal, Refused, refusal } from '../core/refusal.ts';
import { findGame, type GameRules } from '../games/index.ts';
import { isRulesFile } from '../games/rules-file.ts';
import { LIMITS } from '../room/protocol.ts';
import { PAD_ID, PAD_LIMITS, type PadFamily, type PadGame } from './pad-game.ts';
import { countSchema, draftFields, eachSeatSchema, entrySchema, listSchema, type Schema } from './schemas.ts';
import { scorings } from './scoring.ts';
import { draftInPlay } from './sheet.ts';

/** Format 2 adds `family`. A file that has none is written in format 1, which every version reads. */
const PAD_FORMAT = 2;
const KIND = 'potluck-score-pad';

/** Names that look alike are read as they are. The pad tells them apart when it shows them. */
const nameSchema = v.pipe(
  v.string(),
  v.normalize(),
  v.transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  v.check((name) => name !== '' && [...name].length <= LIMITS.nameLength),
);

/** Only ISO 8601: other spellings of a date mean different days in different places. */
const timeSchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^\d{4}-\d\d-\d\d/),
  v.toDate(),
  v.transform((time) => time.toISOString()),
);

const idSchema = v.pipe(v.string(), v.trim(), v.regex(PAD_ID));
const momentSchema = countSchema(Number.MAX_SAFE_INTEGER);

const familySchema = (players: number): Schema<PadFamily> =>
  v.object({
    tag: idSchema,
    name: nameSchema,
    key: idSchema,
    members: eachSeatSchema(v.nullable(idSchema), players),
    edits: v.pipe(v.record(idSchema, momentSchema), v.minEntries(1), v.maxEntries(PAD_LIMITS.copies)),
    endedAt: v.nullish(momentSchema, null),
  });

/** The fields that decide how the rest of a game is read. */
const headSchema = v.object({
  id: idSchema,
  started: timeSchema,
  game: v.unknown(),
  names: v.array(nameSchema),
  rules: v.optional(v.unknown()),
});

function refuse(code: string, message: string, details?: Details): never {
  throw new Refused(refusal(code, message, details));
}

function faultIn(field: string, value: unknown, issue?: v.BaseIssue<unknown>): Refusal {
  const count = Number(issue?.requirement);
  if (issue?.type === 'max_length')
    return refusal('pad-too-long', `"${field}" may hold at most ${count}`, { field, most: count });
  if (issue?.type === 'length')
    return refusal('pad-field', `"${field}" must be a list of ${count}, one for each player`, {
      field,
      players: count,
    });
  const found = value === undefined ? '' : quote(value);
  return refusal('pad-field', found ? `"${field}" cannot be ${found}` : `"${field}" is missing`, { field, found });
}

/** Throws the first fault as `Refused`, with the nearest field's name, its value as written, and the entry's number. */
function parse<Output>(schema: Schema<Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const field = keys.findLast((key) => typeof key === 'string') ?? 'games';
  const entry = keys[0] === 'entries' && keys.length > 1 ? Number(keys[1]) + 1 : null;
  throw new Refused(faultIn(field, issue.path ? issue.path.at(-1)?.value : value, issue), entry);
}

/** Throws `Refused`. */
export function readPadGame(value: unknown): PadGame {
  const { id, started, names, ...given } = parse(headSchema, value);
  const { id: game, resolveRules } = findGame(given.game);
  if (!scorings.has(game)) throw new Refused(faultIn('game', given.game));
  const rules = resolveRules(names.length, given.rules) as GameRules;
  const bodySchema = v.object({
    firstDealer: v.nullish(countSchema(names.length - 1), 0),
    entries: listSchema(entrySchema({ game, names }), PAD_LIMITS.entries),
    draft: v.nullish(v.object(draftFields({ game, names }))),
    family: v.nullish(familySchema(names.length)),
  });
  const { firstDealer, entries, draft, family } = parse(bodySchema, value);
  return {
    id,
    started,
    game,
    names,
    rules,
    firstDealer,
    entries,
    drafts: draft ? [draft] : [],
    ...(family && { family }),
  };
}

/** Reads all of a file or none of it. Throws `Refused`, with the game's number, from 1, in `details.inGame`. */
export function readPadFile(content: Uint8Array | string): PadGame[] {
  const value = parseJsonFile(content);
  if (isObject(value) && 'log' in value) refuse('is-a-record', 'This is a game record, not a score pad');
  if (isRulesFile(value)) refuse('wrong-kind', 'This is a set of house rules, not a score pad', { seems: 'rules' });
  if (!isObject(value) || !v.is(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.value(KIND)), value.kind)) {
    refuse('not-a-pad', 'This is not a score pad file');
  }
  if (!v.is(v.picklist([1, '1', PAD_FORMAT, `${PAD_FORMAT}`]), value.format)) {
    const found = quote(value.format ?? null);
    refuse('pad-format', `This score pad has format ${found}; this Potluck reads up to format ${PAD_FORMAT}`, {
      found,
    });
  }
  const { games } = parse(v.object({ games: listSchema(v.unknown(), PAD_LIMITS.games) }), value);
  return games.map((game, place) => {
    try {
      return readPadGame(game);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new Refused(refusal(error.code, error.message, { ...error.details, inGame: place + 1 }), error.entry);
    }
  });
}

/** An entry on each line, so that people can read it. */
export function makePadFile(games: readonly PadGame[]): string {
  const texts = games.map((pad) => {
    const { entries, drafts: _, ...rest } = pad;
    const draft = draftInPlay(pad);
    const head = { ...rest, draft: draft && { round: draft.round, entry: draft.entry } };
    const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
    return `${JSON.stringify(head).slice(0, -1)},"entries":[\n${lines}\n]}`;
  });
  const format = games.some(({ family }) => family) ? PAD_FORMAT : 1;
  return `{"kind":"${KIND}","format":${format},"games":[\n${texts.join(',\n')}\n]}\n`;
}
