// The changes that members make to a game night. Each function throws `Refused`.
import { quote } from '../../../core/refusal.ts';
import { announce, memberBehind, refuse, requireMember, requireOrganiser } from '../../../family/family.ts';
import type { FileHead } from '../../../family/file/format.ts';
import { NIGHT_LIMITS, type NightPlan, type StoredNight } from '../../../family/game-night.ts';
import { readTimeZone } from '../../../family/set-up.ts';
import type { FamilyPosts } from '../../../family/wire.ts';
import { newToken } from '../../secrets.ts';
import type { FamilyChange } from '../family-change.ts';
import { calendarKey } from '../family-store.ts';
import { requireCalendarZone } from './calendar.ts';
import { dateOf, startOf, upcoming } from './occurrences.ts';

type Body<Part extends keyof FamilyPosts> = FamilyPosts[Part]['body'];

function readLine(text: string, field: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  const most = NIGHT_LIMITS.textLength;
  if ([...line].length > most) refuse('bad-night', `"${field}" may have at most ${most} characters`);
  return line;
}

function readPlan({ start, weekly = false, ...given }: Body<'plan-night'>, usualZone: string, now: number): NightPlan {
  const timeZone = readTimeZone(given.timeZone ?? usualZone);
  requireCalendarZone(timeZone);
  const title = readLine(given.title ?? '', 'title') || 'Game night';
  const plan = { title, place: readLine(given.place ?? '', 'place'), start, timeZone, weekly };
  // This also catches a time that the clocks jump over.
  if (!startOf(plan).isValid || startOf(plan).toISO()?.slice(0, 16) !== start) {
    refuse('bad-night', `There is no ${quote(start)} in ${timeZone}. Give a time such as 2027-03-05T19:30`);
  }
  if (upcoming(plan, now).length === 0) refuse('bad-night', `${start} has passed in ${timeZone}`);
  return plan;
}

function issueCalendar(change: FamilyChange): void {
  const { family } = change;
  if (family.calendar) change.write({ ...calendarKey(family.calendar), text: null });
  family.calendar = newToken();
  change.write({ ...calendarKey(family.calendar), text: JSON.stringify(family.id) });
}

export function replaceCalendar(change: FamilyChange): void {
  requireOrganiser(change);
  issueCalendar(change);
  announce(change, { kind: 'calendar-replaced' });
}

const repliesOn = (dates: readonly string[], { replies }: StoredNight): StoredNight['replies'] =>
  Object.fromEntries(Object.entries(replies).filter(([date]) => dates.includes(date)));

/** Replies and weeks off are kept for the dates that stay. */
export function planNight(change: FamilyChange, body: Body<'plan-night'>): void {
  const { family, now } = change;
  const plan = readPlan(body, family.timeZone, now);
  const dates = upcoming(plan, now).map(dateOf);
  const earlier = family.night?.cancelled ? undefined : family.night;
  family.night = {
    ...plan,
    cancelled: false,
    skipped: earlier && plan.weekly ? earlier.skipped.filter((date) => dates.includes(date)) : [],
    replies: earlier ? repliesOn(dates, earlier) : {},
    sequence: (family.night?.sequence ?? -1) + 1,
    changedAt: now,
  };
  if (!family.calendar) issueCalendar(change);
  announce(change, { kind: 'night-planned' });
}

/** For an imported family, which gets a calendar feed of its own. A night that has passed is left out. */
export function restoreNight(change: FamilyChange, given: FileHead['night']): void {
  const { family, now } = change;
  if (!given) return;
  const { skipped, replies, ...plan } = given;
  if (startOf(plan).isValid && upcoming(plan, now).length === 0) return;
  const night = {
    ...readPlan(plan, family.timeZone, now),
    skipped,
    replies,
    cancelled: false,
    sequence: 0,
    changedAt: now,
  };
  family.night = { ...night, replies: repliesOn(upcoming(night, now).map(dateOf), night) };
  issueCalendar(change);
}

/** The night, without the replies to those that have passed. Refused unless it is to come, on `date` if one is given. */
function requireNight({ family: { night }, now }: FamilyChange, date?: string): StoredNight {
  const dates = night && !night.cancelled ? upcoming(night, now).map(dateOf) : [];
  if (!night || !dates.includes(date ?? dates[0])) {
    refuse('no-such-night', `No game night is coming${date === undefined ? '' : ` on ${quote(date)}`}`);
  }
  night.replies = repliesOn(dates, night);
  return night;
}

function revise(night: StoredNight, now: number, changes: Partial<StoredNight>): void {
  Object.assign(night, changes, { sequence: night.sequence + 1, changedAt: now });
}

export function cancelNight(change: FamilyChange): void {
  revise(requireNight(change), change.now, { cancelled: true });
  announce(change, { kind: 'night-cancelled' });
}

export function skipNight(change: FamilyChange, { date, skipped }: Body<'skip-night'>): void {
  const night = requireNight(change, date);
  if (!night.weekly) refuse('bad-night', 'This game night does not repeat. Cancel it instead');
  const others = night.skipped.filter((each) => each !== date).slice(1 - NIGHT_LIMITS.skipsKept);
  revise(night, change.now, { skipped: skipped ? [...others, date] : others });
}

/** Anyone may answer for someone who has no device. */
export function replyToNight(change: FamilyChange, { date, coming, member: id }: Body<'reply'>): void {
  const { family, by } = change;
  const night = requireNight(change, date);
  if (night.skipped.includes(date)) refuse('no-such-night', `The game night on ${date} is called off`);
  const member = requireMember(family, id ?? by?.id ?? '');
  if (member.keys.length > 0) requireOrganiser(change, member.id);
  const others = Object.entries(night.replies[date] ?? {}).filter(([each]) => memberBehind(family, each) !== member);
  night.replies[date] = Object.fromEntries(coming === null ? others : [...others, [member.id, coming]]);
}
