// What clients may send. These schemas check it and describe it. The room or the game checks each value further.
import * as v from 'valibot';
import { BOT_LEVELS } from '../../bots/levels.ts';
import { isObject } from '../../core/is-object.ts';
import { quote } from '../../core/refusal.ts';
import { GAME_IDS } from '../../games/index.ts';
import { ASKS, LIMITS, PACES } from '../../room/protocol.ts';
import type { WireCommand } from '../../room/wire.ts';
import { refused } from '../refusals.ts';

export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));

export const count = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(0, 'must not be negative'));

const seconds = ({ min, max }: { min: number; max: number }, about: string) =>
  described(v.nullable(v.number()), `${about}: ${min} to ${max} seconds, or null for none`);
export const game = described(v.string(), GAME_IDS.join(' or '));
export const rules = described(v.nullable(v.custom<object>(isObject, 'must be an object')), 'House rules, by name');
export const name = described(v.string(), `1 to ${LIMITS.nameLength} characters`);
const prompt = described(v.string(), "The table's `prompt`: the decision that this answers");
const hash = v.pipe(v.string(), v.regex(/^[0-9a-fA-F]{64}$/, 'must be 64 hexadecimal digits'));

export const randomSecret = v.pipe(
  v.string(),
  v.regex(/^[\w-]{32,128}$/, 'must be 32 to 128 random letters, digits, dashes or underscores'),
);

const requestId = v.optional(
  described(
    randomSecret,
    'A new random secret for each request. Sent again with the same one, a request is carried out only once',
  ),
);

export const passphrase = v.optional(
  described(v.nullable(v.string()), "The server's passphrase. A server that has none ignores this"),
);

export const SETTINGS = v.strictObject({
  pace: v.picklist(PACES),
  offerSeconds: seconds(LIMITS.offerSeconds, 'The offer countdown'),
  turnSeconds: seconds(LIMITS.turnSeconds, 'The turn clock'),
  hints: v.boolean(),
  overDays: v.optional(
    described(
      v.boolean(),
      'Whether people take their turns at different times. The turn clock is then a day, unless given',
    ),
  ),
});

export const NEW_TABLE = v.strictObject({
  game,
  players: count,
  rules: v.optional(rules),
  name,
  ...v.partial(SETTINGS).entries,
  passphrase,
  requestId,
});

export const command = <Entries extends v.ObjectEntries>(entries: Entries) => v.strictObject({ ...entries, requestId });
const nothing = command({});
const aSeat = command({ seat: count });

type BodyOf<Type> = Omit<Extract<WireCommand, { type: Type }>, 'type'>;

export const COMMAND_BODIES = {
  sit: command({
    name,
    contribution: v.optional(hash),
    program: v.optional(described(v.boolean(), 'Whether a program plays this seat. Everyone is shown that')),
  }),
  'add-bot': command({ bot: described(v.string(), `${BOT_LEVELS.join(', ')}, expert:N, casual:page or strong:page`) }),
  remove: aSeat,
  configure: v.partial(command({ game, players: count, rules, settings: v.partial(SETTINGS) })),
  start: nothing,
  move: command({ prompt, move: described(v.string(), 'In record notation, such as `play 6D`') }),
  extend: command({ prompt }),
  ask: command({ ask: v.picklist(ASKS) }),
  orders: command({
    buy: described(v.array(v.string()), 'Ranks, such as `Q` or `JK`. An empty list clears the orders'),
    most: v.nullish(described(v.number(), `The most cards to buy: 1 to ${LIMITS.mostOrdered}`)),
  }),
  withdraw: nothing,
  'take-back': nothing,
  'answer-take-back': command({
    prompt: described(v.string(), "The `prompt` in the table's `takeBack`"),
    agree: v.boolean(),
  }),
  chat: command({
    kind: v.optional(v.picklist(['say', 'react']), 'say'),
    text: described(v.string(), `1 to ${LIMITS.chatLength} characters`),
  }),
  contribute: command({ commitment: hash, contribution: hash }),
  'stand-in': aSeat,
  return: nothing,
  leave: nothing,
  'claim-host': nothing,
  reissue: aSeat,
  end: nothing,
  rematch: nothing,
} satisfies { [Type in WireCommand['type']]: v.GenericSchema<unknown, BodyOf<Type>> };

/** A family's member sits under their own name. */
export const MEMBER_SITS = v.partial(v.omit(COMMAND_BODIES.sit, ['program']));

/** Unknown fields pass, so that a newer client can offer what this server lacks. */
export const HELLO = v.object({
  token: v.nullish(v.string()),
  changes: v.optional(v.boolean()),
  page: v.optional(v.boolean()),
  reconnect: v.optional(v.boolean()),
  events: v.optional(v.boolean()),
});

const flag = (about: string) => v.optional(described(v.picklist(['true', 'false']), about));

// Unknown parameters pass here too: clients add their own to get past a cache.
export const TABLE_QUERY = v.object({
  peek: flag('Whether to look without counting as being at the table'),
  events: flag("Whether to fill the table's `events` and `earlierEvents`"),
});
export const ROUNDS_QUERY = v.object({
  after: v.optional(
    described(
      v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'must be a whole number')),
      'Leaves out the entries and secrets of this many rounds',
    ),
  ),
});

export const DISMISS = v.strictObject({ round: count });
export const LOOK = v.strictObject({ looking: v.boolean() });
export const REF = v.object({
  ref: v.optional(v.union([v.number(), v.pipe(v.string(), v.maxLength(64, 'must be at most 64 characters'))])),
});

export type BodySchema = v.GenericSchema & { readonly entries: v.ObjectEntries };
const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
};

function explain(issue: v.BaseIssue<unknown>, schema: BodySchema): string {
  const field = v.getDotPath(issue) ?? '';
  if (issue.expected === 'never') {
    const known = Object.keys(schema.entries);
    const others = known.length > 0 && !field.includes('.') ? `. The fields are ${known.join(', ')}` : '';
    return `There is no field ${quote(field)} here${others}`;
  }
  if (issue.input === undefined) return `"${field}" is missing`;
  if (issue.kind === 'validation' || issue.type === 'custom') return `"${field}" ${issue.message}`;
  const expected = issue.expected === 'Object' ? 'an object' : (TYPE_WORDS[issue.expected ?? ''] ?? issue.expected);
  return `"${field}" must be ${expected?.replace(/[()]/g, '').replaceAll(' | ', ' or ')}, not ${quote(issue.input)}`;
}

export function requireObject(value: unknown): Record<string, unknown> {
  if (isObject(value)) return value;
  throw refused('bad-request', `Send a JSON object, not ${quote(value)}`);
}

/** Throws `Refused`, naming the field at fault. */
export function readBody<Schema extends BodySchema>(schema: Schema, body: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, requireObject(body));
  if (result.success) return result.output;
  // A misspelt field also makes the right one missing. The misspelling is the more useful error.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  throw refused('bad-request', explain(issue, schema), { field: (v.getDotPath(issue) ?? '').slice(0, 40) });
}

export const readCommand = (type: WireCommand['type'], body: unknown): WireCommand =>
  ({ type, ...readBody(COMMAND_BODIES[type], body) }) as WireCommand;
