import type { TableSnapshot } from '../../../room/protocol.ts';
import type { TableLink } from '../table-link.ts';

/** A table where nothing has happened for this long has been left, and must not drain the battery. */
const STILL_MS = 600_000;

const isLive = (table: TableSnapshot | undefined): boolean =>
  table !== undefined && table.status !== 'over' && !table.settings.overDays;

/** Keeps the screen on while a table is being played together. Returns a function that stops it. */
export function stayAwake({ snapshots }: TableLink): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    void lock?.then((held) => held?.release());
    lock = undefined;
  }

  // The browser takes the lock away from a hidden page. It refuses one when the battery is low, and Safari may until a tap.
  function follow(): void {
    if (document.hidden || !isLive(snapshots.peek().at(0))) {
      release();
      return;
    }
    lock ??= navigator.wakeLock?.request('screen').catch(() => (lock = undefined));
    clearTimeout(timer);
    timer = setTimeout(release, STILL_MS);
  }

  const listening = new AbortController();
  for (const event of ['visibilitychange', 'click'])
    document.addEventListener(event, follow, { signal: listening.signal });
  const stopFollowing = snapshots.subscribe(follow);
  return () => {
    listening.abort();
    stopFollowing();
    release();
  };
}
