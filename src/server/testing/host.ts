// A server inside the test's own process, on a clock that only the test moves.
import { expect, onTestFinished } from 'vitest';
import type { Clock } from '../../room/dependencies.ts';
import { DEFAULT_KEEP_DAYS } from '../limits.ts';
import { startServer } from '../server.ts';
import type { Settings } from '../settings.ts';
import { openSqlite } from '../store/sqlite.ts';
import type { Store } from '../store/store.ts';
import { metricsOf } from './client.ts';
import { temporaryFolder } from './folders.ts';

export class StillClock implements Clock {
  readonly timers = new Set<{ at: number; act(): void }>();
  private time = 1_800_000_000_000;

  now = (): number => this.time;

  after = (milliseconds: number, act: () => void): (() => void) => {
    const timer = { at: this.time + milliseconds, act };
    this.timers.add(timer);
    if (milliseconds <= 0) setImmediate(() => this.skip(0));
    return () => this.timers.delete(timer);
  };

  /** Fires each timer that is then due, once. */
  skip(milliseconds: number): void {
    this.time += milliseconds;
    for (const timer of [...this.timers]) if (timer.at <= this.time && this.timers.delete(timer)) timer.act();
  }
}

export interface HostPlan extends Partial<Settings> {
  readonly folder?: string;
  readonly clock?: StillClock;
  readonly store?: Store;
}

export async function host({
  folder = temporaryFolder(),
  clock = new StillClock(),
  store,
  ...settings
}: HostPlan = {}) {
  const logged: string[] = [];
  const opened = store ?? (await openSqlite(folder));
  const usual = { host: '127.0.0.1', ports: [0], publicUrl: null, trustProxy: null, passphrase: null, limits: null };
  const logTo = { write: (line: string) => logged.push(line) };
  const { port, stop } = await startServer(
    opened,
    {
      ...usual,
      pushHosts: [],
      pushContact: null,
      servesMetrics: true,
      keepDays: DEFAULT_KEEP_DAYS,
      logLevel: 'debug',
      logTo,
      ...settings,
    },
    clock,
  );
  onTestFinished(async () => {
    await stop();
    expect(logged.filter((line) => /A (request|job) failed|could not go on/.test(line))).toEqual([]);
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    port,
    stop,
    folder,
    clock,
    logged,
    store: opened,
    metric: async (name: string) => (await metricsOf(url))[`potluck_${name}`],
    /** Stops, and starts another on the same store after some downtime. */
    async restart(downtime = 1) {
      await stop();
      clock.skip(downtime);
      return host({ folder, clock, ...settings });
    },
  };
}

/** Polls for as long as the test may run, so a slow machine only makes it slower. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 100_000, interval: 10 });

/** Like `eventually`, letting so much time pass before each look. */
export const inTime = <Value>(clock: StillClock, step: number, read: () => Value | Promise<Value>) =>
  eventually(() => {
    clock.skip(step);
    return read();
  });
