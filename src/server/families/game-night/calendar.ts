// A family's calendar feed. It has one event, which every change updates, and neither the family's link nor its id.
import ical, { ICalEventRepeatingFreq, ICalEventStatus } from 'ical-generator';
import { tzlib_get_ical_block, tzlib_get_timezones } from 'timezones-ical-library';
import { type Family, refuse } from '../../../family/family.ts';
import { NIGHT_LIMITS } from '../../../family/game-night.ts';
import { refused } from '../../refusals.ts';
import { calendarKey, type FamilyStore, tagOf } from '../family-store.ts';
import { startOf } from './occurrences.ts';

const REFRESH_SECONDS = 3600;

export function requireCalendarZone(timeZone: string): void {
  if (!tzlib_get_timezones().includes(timeZone)) refuse('bad-time-zone', `Calendars have no time zone ${timeZone}`);
}

function makeCalendar({ id, name, night }: Family): string {
  // The library escapes these, which it does not do for its own `name`.
  const calendar = ical({ prodId: '//Potluck//Game night//EN', ttl: REFRESH_SECONDS, x: { 'X-WR-CALNAME': name } });
  if (!night) return calendar.toString();
  // The zone's rules can come under another of its names, which the event must then use.
  const [rules, tzid] = tzlib_get_ical_block(night.timeZone);
  const start = startOf(night);
  const exclude = night.skipped.map((date) => startOf({ ...night, start: date + night.start.slice(date.length) }));
  // A zone for the whole calendar would put the event's stamp in local time.
  calendar.timezone({ name: null, generator: () => rules });
  calendar.createEvent({
    id: `${tagOf(id)}@potluck`,
    sequence: night.sequence,
    stamp: new Date(night.changedAt),
    lastModified: new Date(night.changedAt),
    timezone: tzid.replace('TZID=', ''),
    start,
    end: start.plus({ hours: NIGHT_LIMITS.hours }),
    repeating: night.weekly ? { freq: ICalEventRepeatingFreq.WEEKLY, ...(exclude.length > 0 && { exclude }) } : null,
    summary: `${night.title} · ${name}`,
    location: night.place || null,
    status: night.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return calendar.toString();
}

export async function readCalendar(families: FamilyStore, secret: string): Promise<string> {
  const [id] = await families.store.readDocuments([calendarKey(secret)]);
  const family = id === null ? null : await families.find(JSON.parse(id));
  if (family?.calendar !== secret) throw refused('not-found', 'There is no such calendar. It may have been replaced');
  // The library leaves the last line without its ending.
  return `${makeCalendar(family)}\r\n`;
}
