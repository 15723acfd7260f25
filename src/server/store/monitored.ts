import type { Context } from '../context.ts';
import { secondsSince } from '../metrics.ts';
import { type Store, StoreFault } from './store.ts';

/** A failure that took longer than this was a wait for an answer that never came. */
const SILENCE_MS = 2000;

/**
 * The same store, with its commits timed and its outages logged: once each, however many tables try again. While it is
 * silent, moves are refused at once instead of each waiting its turn to time out.
 */
export function monitored(store: Store, { clock, log, metrics }: Context): Store {
  let failing: 'reads' | 'writes' | null = null;
  let silent = false;

  async function watch<Result>(work: 'reads' | 'writes', ask: () => Promise<Result>): Promise<Result> {
    const askedAt = clock.now();
    try {
      const result = await ask();
      silent = false;
      // A full disk still reads.
      if (failing === 'reads' || failing === work) {
        failing = null;
        log.warn('Storage works again');
      }
      return result;
    } catch (error) {
      const { kind, message } = error as StoreFault;
      silent = clock.now() - askedAt > SILENCE_MS;
      if (kind !== 'damaged') {
        if (!failing) log.error({ kind, cause: message }, 'Storage failed; moves are refused meanwhile');
        if (failing !== 'writes') failing = work;
      }
      throw error;
    } finally {
      metrics.storageUp.set(failing ? 0 : 1);
    }
  }

  const unlessSilent: typeof watch = (work, ask) =>
    silent ? Promise.reject(new StoreFault('unavailable', 'the store is not answering')) : watch(work, ask);

  return {
    ...store,
    async append(writes) {
      const start = performance.now();
      const stored = await unlessSilent('writes', () => store.append(writes));
      metrics.commitSeconds.observe(secondsSince(start));
      return stored;
    },
    read: (cursors) => unlessSilent('reads', () => store.read(cursors)),
    // It is called every second, so it is what finds an idle store gone and a silent one back.
    claimDue: (now, retryAt, limit) => watch('reads', () => store.claimDue(now, retryAt, limit)),
  };
}
