// When a game night falls, and who is coming to each.
import { DateTime } from 'luxon';
import { currentMembers, type Family, memberBehind } from '../../../family/family.ts';
import { calendarPath, type GameNight, NIGHT_LIMITS, type NightPlan } from '../../../family/game-night.ts';

export const startOf = ({ start, timeZone }: NightPlan): DateTime => DateTime.fromISO(start, { zone: timeZone });

export const dateOf = (time: DateTime): string => time.toISODate() as string;

/** The next few that have not ended. */
export function upcoming(plan: NightPlan, now: number): DateTime[] {
  const first = startOf(plan);
  const since = DateTime.fromMillis(now).minus({ hours: NIGHT_LIMITS.hours });
  if (!plan.weekly) return first > since ? [first] : [];
  const times: DateTime[] = [];
  // Adding weeks keeps the time of day when the clocks change.
  for (let weeks = Math.max(0, Math.floor(since.diff(first).as('weeks'))); times.length < NIGHT_LIMITS.weeksShown; ) {
    const time = first.plus({ weeks: weeks++ });
    if (time > since) times.push(time);
  }
  return times;
}

/** Null when none is to come. */
export function gameNightOf(family: Family, now: number): GameNight | null {
  const { night, calendar } = family;
  if (!night || !calendar || night.cancelled) return null;
  const members = currentMembers(family).map(({ id }) => id);
  const next = upcoming(night, now).map((time) => {
    const date = dateOf(time);
    const given = Object.entries(night.replies[date] ?? {});
    const replies = new Map(given.map(([id, coming]) => [memberBehind(family, id)?.id, coming]));
    return {
      date,
      at: time.toMillis(),
      skipped: night.skipped.includes(date),
      coming: members.filter((id) => replies.get(id) === true),
      notComing: members.filter((id) => replies.get(id) === false),
    };
  });
  const { title, place, start, timeZone, weekly } = night;
  return next.length > 0 ? { title, place, start, timeZone, weekly, next, calendar: calendarPath(calendar) } : null;
}
