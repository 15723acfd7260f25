// Checks all of a family's file but its games. Each function throws `Refused`.
import * as v from 'valibot';
import { isObject } from '../../core/is-object.ts';
import { DAILY_RESULT } from '../../daily/result.ts';
import { GAME_IDS } from '../../games/index.ts';
import { readName } from '../../room/input.ts';
import { lookOf } from '../../room/names.ts';
import { PACES } from '../../room/protocol.ts';
import { refuse } from '../family.ts';
import { NIGHT_LIMITS } from '../game-night.ts';
import { FAMILY_LIMITS } from '../protocol.ts';
import { anyObject, memberId, moment, readFields } from './fields.ts';
import { FILE_FORMAT, FILE_KIND, FILE_LIMITS, type FileHead, type FileMember, fileFault } from './format.ts';

const date = v.pipe(v.string(), v.isoDate());
const seconds = v.optional(v.nullable(v.number()));
const flag = v.optional(v.boolean());

const HEAD = v.object({
  kind: v.literal(FILE_KIND),
  format: v.literal(FILE_FORMAT),
  name: v.string(),
  timeZone: v.string(),
  foundedAt: moment,
  members: v.array(
    v.object({
      id: memberId,
      name: v.string(),
      organiser: v.boolean(),
      removed: v.boolean(),
      daily: v.optional(v.array(DAILY_RESULT)),
    }),
  ),
  usual: v.nullish(
    v.object({
      game: v.picklist(GAME_IDS),
      players: v.number(),
      pace: v.optional(v.picklist(PACES)),
      offerSeconds: seconds,
      turnSeconds: seconds,
      hints: flag,
      overDays: flag,
    }),
    null,
  ),
  rules: v.record(v.picklist(GAME_IDS), anyObject),
  night: v.nullish(
    v.object({
      title: v.string(),
      place: v.string(),
      start: v.string(),
      timeZone: v.string(),
      weekly: v.boolean(),
      skipped: v.pipe(v.array(date), v.maxLength(NIGHT_LIMITS.skipsKept)),
      replies: v.record(date, v.record(memberId, v.boolean())),
    }),
    null,
  ),
});

export function requireGameCount(games: number): void {
  const most = FAMILY_LIMITS.games;
  if (games > FILE_LIMITS.games) refuse('too-many-games', `A family can keep ${most} games. This has more`, { most });
}

function readMembers(given: readonly FileMember[]): FileMember[] {
  const { members: most, everMembers } = FAMILY_LIMITS;
  if (given.length > everMembers || given.filter(({ removed }) => !removed).length > most) {
    refuse('family-full', `A family can have ${most} members, and ${everMembers} past and present`, { most });
  }
  const members = given.map((member) => ({ ...member, name: readName(member.name) }));
  const looks = members.flatMap(({ name, removed }) => (removed ? [] : lookOf(name)));
  if (looks.length === 0) throw fileFault('This family has no members');
  if (new Set(looks).size < looks.length) throw fileFault('Two members have the same name');
  if (new Set(members.map(({ id }) => id)).size < members.length) throw fileFault('Two members have the same id');
  return members;
}

/** The server checks the time zone, the set-up and the game night further, as it does when a member sets them. */
export function readHead(value: unknown): FileHead {
  if (!isObject(value) || value.kind !== FILE_KIND) refuse('not-a-family-file', "This is not a family's exported file");
  if (typeof value.format === 'number' && value.format > FILE_FORMAT) {
    refuse('family-file-format', `This file has format ${value.format}; this Potluck reads ${FILE_FORMAT}`);
  }
  const head = readFields(HEAD, value);
  return { ...head, name: readName(head.name), members: readMembers(head.members) };
}
