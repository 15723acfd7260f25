// What a family's clients may send. These schemas check it and describe it. The family checks each value further.
import * as v from 'valibot';
import { BOT_LEVELS, botOfLevel } from '../../../bots/levels.ts';
import { isObject } from '../../../core/is-object.ts';
import { DAILY_RESULT } from '../../../daily/result.ts';
import type { FamilyPosts } from '../../../family/wire.ts';
import { GAME_IDS } from '../../../games/index.ts';
import { command, count, described, game, name, passphrase, rules, SETTINGS } from '../../api/requests.ts';
import { DEVICE_ID } from '../../push/routes.ts';

const member = described(v.string(), "A member's id");
const request = described(v.string(), 'The id of one of the `deviceRequests`');
const finished = described(v.string(), "A finished game's id");
const timeZone = v.optional(described(v.string(), 'Such as Europe/London. It decides which year a game belongs to'));
const date = described(v.string(), "The `date` of one of the night's `next`");
const settings = v.partial(SETTINGS).entries;
const figure = v.optional(v.number());

export const NOTHING = command({});

export const NEW_FAMILY = command({
  name,
  founder: name,
  timeZone,
  table: v.optional(
    described(v.strictObject({ id: v.string(), token: v.string() }), "A finished table, and the founder's token there"),
  ),
  deviceGame: v.optional(
    described(
      v.strictObject({
        record: v.unknown(),
        bots: v.array(v.nullable(v.picklist([...new Set([...BOT_LEVELS, ...BOT_LEVELS.map(botOfLevel)])]))),
        seat: count,
        endedAt: count,
      }),
      "In place of `table`: a game that was finished on one device, with each seat's bot and the founder's seat",
    ),
  ),
  passphrase,
});

export const FAMILY_BODIES = {
  members: command({ name }),
  'device-requests': command({ member }),
  tables: v.partial(command({ game, players: count, rules, ...settings })),
  calls: command({ device: DEVICE_ID, on: v.optional(v.boolean()) }),
  'add-member': command({ name }),
  'renew-token': NOTHING,
  pads: command({
    pad: described(v.custom<object>(isObject, 'must be an object'), "A game as a pad's file has it, with its `family`"),
    deleted: v.optional(v.boolean()),
  }),
  'share-daily': command({ on: v.boolean() }),
  daily: command({
    ...DAILY_RESULT.entries,
    moves: described(v.array(v.string()), "Every seat's moves, as a record's log has them"),
  }),
  'plan-night': command({
    start: described(v.string(), 'By the clocks of the time zone, such as 2027-03-05T19:30'),
    timeZone: v.optional(described(v.string(), "The default is the family's")),
    weekly: v.optional(v.boolean()),
    title: v.optional(v.string()),
    place: v.optional(v.string()),
  }),
  'cancel-night': NOTHING,
  'skip-night': command({ date, skipped: v.boolean() }),
  reply: command({ date, coming: v.nullable(v.boolean()), member: v.optional(member) }),
  'replace-calendar': NOTHING,
  'rename-member': command({ member, name }),
  'remove-member': command({ member }),
  deny: command({ request }),
  'close-table': command({ table: v.string() }),
  configure: command({
    name: v.optional(name),
    timeZone,
    usual: v.nullish(v.strictObject({ game, players: count, ...settings })),
    rules: v.optional(v.strictObject(Object.fromEntries(GAME_IDS.map((id) => [id, v.optional(rules)])))),
  }),
  approve: command({ request }),
  merge: command({ member, into: member }),
  role: command({ member, organiser: v.boolean() }),
  strike: command({ game: finished, struck: v.boolean() }),
  correct: command({
    game: finished,
    seats: v.array(v.strictObject({ member: v.nullish(member), score: figure, pennies: figure })),
  }),
  'replace-link': NOTHING,
  delete: NOTHING,
} satisfies { [Path in keyof FamilyPosts]: v.GenericSchema<unknown, FamilyPosts[Path]['body']> };

export const GAMES_QUERY = v.object({ before: v.optional(described(v.string(), "The last page's `next`")) });

export const STANDINGS_QUERY = v.object({
  year: v.optional(described(v.pipe(v.string(), v.regex(/^\d{4}$/, 'must be four digits')), 'All time, if left out')),
});

export const FAMILY_HELLO = v.object({ token: v.string() });
