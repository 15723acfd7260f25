import { useEffect, useState } from 'preact/hooks';
import { t } from '../messages/table/index.ts';

const WARNING_MS = 10_000;

export function describeTimeLeft(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  if (seconds < 120) return t.timeLeft(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  if (minutes < 120) return t.timeLeft(minutes, 'minute');
  const hours = Math.round(minutes / 60);
  return hours < 48 ? t.timeLeft(hours, 'hour') : t.timeLeft(Math.round(hours / 24), 'day');
}

/** The turn clock for a screen reader: said as it starts, and once more shortly before it runs out. */
export function useTimeLeft(deadline: number | null, now: () => number): { readonly words: string } | null {
  const [said, setSaid] = useState<{ words: string } | null>(null);
  useEffect(() => {
    if (deadline === null) return;
    const say = (): void => setSaid({ words: describeTimeLeft(deadline - now()) });
    say();
    const untilWarning = deadline - now() - WARNING_MS;
    const timer = untilWarning > 0 ? setTimeout(say, untilWarning) : undefined;
    return () => clearTimeout(timer);
  }, [deadline]);
  return said;
}
