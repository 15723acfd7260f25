import type { QuietHours } from '../../room/push-wire.ts';

const MINUTE = 60_000;
const DAY_MINUTES = 1440;

const minutesOf = (time: string): number => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));
const minutesFrom = (from: number, to: number): number => (to - from + DAY_MINUTES) % DAY_MINUTES;

/** Throws for a zone that is not known. */
const clockIn = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

export function isTimeZone(text: string): boolean {
  try {
    clockIn(text);
    return true;
  } catch {
    return false;
  }
}

/** The quiet hours that a time falls in, if any. */
export function quietAround(quiet: QuietHours | null, time: number): { start: number; end: number } | null {
  if (!quiet) return null;
  const clock = clockIn(quiet.timeZone);
  const from = minutesOf(quiet.from);
  const length = minutesFrom(from, minutesOf(quiet.to));
  const isQuiet = (at: number): boolean => minutesFrom(from, minutesOf(clock.format(at))) < length;
  if (!isQuiet(time)) return null;
  // It walks to the edge, since the clocks may change on the way.
  function lastQuietMinute(direction: 1 | -1): number {
    let at = time - (time % MINUTE);
    const hour = Math.min(60, DAY_MINUTES - length);
    for (const step of [hour, 1]) while (isQuiet(at + direction * step * MINUTE)) at += direction * step * MINUTE;
    return at;
  }
  return { start: lastQuietMinute(-1), end: lastQuietMinute(1) + MINUTE };
}
