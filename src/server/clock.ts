import type { Clock } from '../room/dependencies.ts';

export const systemClock: Clock = {
  now: Date.now,
  after(milliseconds, act) {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Waits for something, but only so long by the real clock. Undefined if the time runs out. */
export function waitAtMost<Value>(milliseconds: number, awaited: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), milliseconds);
  });
  return Promise.race([awaited, timeUp]).finally(() => clearTimeout(timer));
}

/**
 * Repeats a job, with a pause between the end of one run and the start of the next. Returns a function that stops it.
 */
export function every(clock: Clock, milliseconds: number, job: () => void | Promise<void>): () => void {
  let stopped = false;
  let cancel = clock.after(milliseconds, run);
  async function run(): Promise<void> {
    await job();
    if (!stopped) cancel = clock.after(milliseconds, run);
  }
  return () => {
    stopped = true;
    cancel();
  };
}
