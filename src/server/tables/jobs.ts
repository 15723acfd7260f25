// The server's periodic work on its tables.
import { PRESENCE_LASTS } from '../../room/attendance.ts';
import { every } from '../clock.ts';
import type { Families } from '../families/families.ts';
import { dropAbandonedImports } from '../families/file/imports.ts';
import { loggedError } from '../log.ts';
import { isBug } from '../refusals.ts';
import type { MonitoredStore } from '../store/monitored.ts';
import { expireTelevisions } from '../television/expiry.ts';
import { TOUCH_MS } from './grouped-store.ts';
import type { Services } from './hosted-table.ts';
import { afterRemovals } from './removals.ts';
import type { RoomCache } from './room-cache.ts';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
export const IDLE_MS = 60 * SECOND;
/**
 * A claimed table can be claimed again after this, in case its process dies too. An idle one has been unloaded by then.
 */
const CLAIM_MS = 2 * IDLE_MS;
/** Few enough that people's moves are not kept waiting behind them. */
const TABLES_AT_ONCE = 20;

/** Starts the jobs, and returns a function that stops them. `keepDays` is null to keep tables for ever. */
export async function startJobs(
  rooms: RoomCache,
  { followUp, stored, watches }: Families,
  store: MonitoredStore,
  { clock, log, logs, peers }: Services,
  keepDays: number | null,
): Promise<() => void> {
  /** Takes up tables whose bots or deadlines are overdue: after a restart, or when another process has died. */
  async function wakeOverdue(): Promise<void> {
    for (let more = true; more; ) {
      const ids = await store.claimDue(clock.now(), clock.now() + CLAIM_MS, TABLES_AT_ONCE);
      await Promise.allSettled(ids.map((id) => rooms.find(id)));
      more = ids.length === TABLES_AT_ONCE;
    }
  }

  async function checkForChanges(): Promise<void> {
    for (const unread = rooms.open; unread.length > 0; ) {
      await Promise.allSettled(unread.splice(0, TABLES_AT_ONCE).map((table) => table.checkForChanges()));
    }
  }

  async function expireOld(): Promise<void> {
    await Promise.all(rooms.open.map(({ room }) => logs.keep(room.id)));
    if (keepDays === null) return;
    await followUp.runAll();
    const before = clock.now() - 24 * keepDays * HOUR - TOUCH_MS;
    let tables = 0;
    for (let deleted = 1; deleted > 0; tables += deleted) deleted = await store.expire(before, TABLES_AT_ONCE);
    if (tables > 0) log.info({ tables, keepDays }, 'Old tables deleted');
  }

  async function repeatPresence(): Promise<void> {
    rooms.repeatPresence();
    await peers.recount();
  }

  // A job that fails because the store is unavailable runs again next time.
  const safely = (job: () => Promise<void>) => (): Promise<void> =>
    job().catch((error) => (isBug(error) ? log.error({ error: loggedError(error) }, 'A job failed') : undefined));

  await peers.listen(safely(checkForChanges));
  const schedule: [number, () => Promise<void>][] = [
    [SECOND, wakeOverdue],
    [SECOND, store.retryWrites],
    [SECOND, afterRemovals(store, checkForChanges)],
    [SECOND, () => followUp.runOverdue()],
    [5 * SECOND, () => watches.tend()],
    [60 * SECOND, store.recheck],
    [5 * SECOND, checkForChanges],
    [5 * SECOND, () => rooms.unloadIdle(IDLE_MS)],
    [PRESENCE_LASTS / 3, repeatPresence],
    [HOUR / 6, expireOld],
    [HOUR / 6, () => expireTelevisions(stored)],
    [HOUR / 6, () => dropAbandonedImports(stored)],
  ];
  const stops = schedule.map(([rest, job]) => every(clock, rest, safely(job)));
  return () => {
    for (const stop of stops) stop();
  };
}
