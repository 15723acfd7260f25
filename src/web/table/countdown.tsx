import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../messages/table/index.ts';

/** The time left until a deadline, by the room's clock. */
export function Countdown({ until, now }: { readonly until: number; readonly now: () => number }): JSX.Element {
  const [, tick] = useState({});
  const left = Math.max(0, until - now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(tick, (left % 1000) + 10, {}) : undefined;
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  const minutes = Math.floor(seconds / 60);
  const clock = minutes === 0 ? seconds : `${minutes}:${`${seconds % 60}`.padStart(2, '0')}`;
  const hours = Math.round(minutes / 60);
  const long = hours < 48 ? t.hours(hours) : t.days(Math.round(hours / 24));
  return <span class="countdown">{minutes < 100 ? clock : long}</span>;
}
