// What the server answers about families, for the OpenAPI description. Tests hold real answers to these.
import * as v from 'valibot';
import { DAILY_RESULT } from '../../../daily/result.ts';
import type { GameNight } from '../../../family/game-night.ts';
import type { FamilySnapshot, FinishedGame, Standing } from '../../../family/protocol.ts';
import { GAME_IDS } from '../../../games/index.ts';
import { RECORD } from '../../api/answers.ts';
import { count, described } from '../../api/requests.ts';

type Fields<Type> = Record<keyof Type, v.GenericSchema>;

const [text, number, flag] = [v.string(), v.number(), v.boolean()];
const anyObject = v.looseObject({});
const game = v.picklist(GAME_IDS);
const player = { name: text, member: v.nullable(text), bot: v.nullable(text) };

const FINISHED = v.object({
  id: text,
  source: v.picklist(['table', 'pad']),
  game,
  rules: anyObject,
  endedAt: number,
  year: count,
  rounds: count,
  endedEarly: flag,
  seats: v.array(v.object({ ...player, score: number, pennies: v.optional(number), standIn: flag })),
  winners: v.array(count),
  struck: flag,
  corrected: flag,
} satisfies Fields<FinishedGame>);

const STANDING = v.object({
  game,
  member: text,
  name: text,
  played: count,
  won: described(number, 'A shared win counts as its share'),
  averageScore: number,
  penniesWon: v.nullable(count),
  penniesLost: v.nullable(count),
  streak: count,
  bestStreak: count,
  withStandIn: count,
  withBots: count,
  endedEarly: count,
  headToHead: v.array(v.object({ member: text, ahead: count, behind: count, level: count })),
  chart: v.array(v.object({ at: number, played: count, won: number, pennies: number })),
} satisfies Fields<Standing>);

const NIGHT = v.object({
  title: text,
  place: text,
  start: text,
  timeZone: text,
  weekly: flag,
  next: v.array(v.object({ date: text, at: number, skipped: flag, coming: v.array(text), notComing: v.array(text) })),
  calendar: described(text, 'The path of the calendar feed'),
} satisfies Fields<GameNight>);

export const FAMILY = v.object({
  id: text,
  link: described(text, 'What lets a person join. It stands in the place of the id'),
  tag: text,
  seq: count,
  name: text,
  timeZone: text,
  member: described(text, 'The reader'),
  members: v.array(v.object({ id: text, name: text, organiser: flag, hasDevice: flag, here: flag })),
  deviceRequests: v.array(v.object({ id: text, member: text, code: text, at: number })),
  notices: v.array(v.looseObject({ id: count, at: number, kind: text, by: v.nullable(text) })),
  usual: v.nullable(v.looseObject({ game, players: count })),
  rules: anyObject,
  tables: v.array(
    v.object({
      id: text,
      game,
      status: v.picklist(['waiting', 'playing']),
      seats: v.array(v.nullable(v.object(player))),
      openedAt: number,
    }),
  ),
  pads: v.array(v.object({ key: text, game, names: v.array(text), scores: v.array(number), round: count, at: number })),
  night: v.nullable(NIGHT),
  games: v.array(FINISHED),
  gameCount: count,
  years: v.array(count),
  standings: v.array(STANDING),
  daily: described(
    v.nullable(v.array(v.object({ member: text, ...DAILY_RESULT.entries }))),
    'Null unless the reader shares their own',
  ),
} satisfies Fields<FamilySnapshot>);

export const MEMBERSHIP = v.object({
  id: text,
  member: text,
  token: described(text, "The member's secret, for `Authorization: Bearer`"),
});
export const DEVICE_REQUESTED = v.object({ ...MEMBERSHIP.entries, code: text });
export const CHANGED = v.object({ seq: count, member: v.optional(text), link: v.optional(text) });
export const INVITATION = v.object({ id: text, name: text, members: v.array(v.object({ id: text, name: text })) });
export const GAMES = v.object({ games: v.array(FINISHED), next: v.nullable(text) });
export const GAME = v.object({ ...FINISHED.entries, record: v.nullable(RECORD), pad: v.nullable(anyObject) });
export const PAD = v.object({ pad: anyObject, game: v.nullable(text) });
export const PAD_RECEIPT = v.object({ seq: count, game: v.nullable(text), struck: flag, latest: flag });
export const STANDINGS = v.object({ year: v.nullable(count), standings: v.array(STANDING) });
export const TABLE_FAMILY = v.object({
  family: v.nullable(v.object({ name: text, tag: text, claim: v.nullable(text) })),
});
