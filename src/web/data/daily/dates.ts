// A date is text such as `2027-03-05`, by this device's own calendar.
import { type ReadonlySignal, signal } from '@preact/signals';

const CHECK_MS = 10_000;

export const dateAt = (moment: Date): string =>
  new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);

/** Noon is in every day, whatever the clocks do. */
export const noonOf = (date: string): number => new Date(`${date}T12:00`).getTime();

export function daysBefore(date: string, days: number): string {
  const moment = new Date(noonOf(date));
  moment.setDate(moment.getDate() - days);
  return dateAt(moment);
}

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(noonOf(text)) && daysBefore(text, 0) === text;

const current = signal(dateAt(new Date()));
function follow(): void {
  current.value = dateAt(new Date());
}
setInterval(follow, CHECK_MS);
globalThis.document?.addEventListener('visibilitychange', follow);

export const today: ReadonlySignal<string> = current;

/** Days in a row. The current streak lasts until a whole day has been missed. */
export function streaksIn(dates: readonly string[], upTo: string): { current: number; best: number } {
  const lengths = new Map<string, number>();
  for (const date of dates.toSorted()) lengths.set(date, 1 + (lengths.get(daysBefore(date, 1)) ?? 0));
  return {
    current: lengths.get(upTo) ?? lengths.get(daysBefore(upTo, 1)) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}
