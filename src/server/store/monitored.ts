import type { Context } from '../context.ts';
import { secondsSince } from '../metrics.ts';
import { type FaultKind, type Store, StoreFault } from './store.ts';

/** A failure that took longer than this is taken for a timeout. */
const SILENCE_MS = 4000;
const DAMAGE =
  'Storage is damaged, and some tables may fail. Restore a backup, or save what can be read with "potluck backup" or pg_dump';

const PROBE_BYTES = 256;
/** More than a move needs, so that the last scrap of room on a full disk does not pass for a recovery. */
const PROBE_BYTES_WHEN_FULL = 64 * 1024;

type Work = 'reads' | 'writes';

export interface MonitoredStore extends Store {
  /** Tries a write. It never rejects. */
  takesWrites(): Promise<boolean>;
  /** Whether the store has failed, and has not worked since. */
  isFailing(): boolean;
  /** Finds out whether a store that has refused writes takes them again, though nobody may be playing. */
  retryWrites(): Promise<void>;
  /** Checks a damaged store again, so that the damage is logged for as long as it lasts. */
  recheck(): Promise<void>;
}

/**
 * The same store, with its commits timed and its outages logged: once each, however many tables try again. While it is
 * silent, moves are refused at once instead of each waiting its turn to time out.
 */
export function monitored(store: Store, { clock, log, metrics }: Context): MonitoredStore {
  let outage: { readonly work: Work; readonly kind: FaultKind } | null = null;
  let silent = false;
  /** Damage affects only part of a store, so a successful query does not clear this. */
  let damaged = false;
  const showState = (): void => metrics.storageUp.set(outage || damaged ? 0 : 1);

  function reportDamage({ message }: StoreFault): void {
    damaged = true;
    log.error({ kind: 'damaged', cause: message }, DAMAGE);
  }

  async function watch<Result>(work: Work, ask: () => Promise<Result>): Promise<Result> {
    const askedAt = clock.now();
    try {
      const result = await ask();
      silent = false;
      // A successful read does not end an outage of writes, since a full disk can still be read.
      if (outage?.work === 'reads' || outage?.work === work) {
        outage = null;
        log.warn('Storage works again');
      }
      return result;
    } catch (error) {
      const fault = error as StoreFault;
      const { kind } = fault;
      silent = clock.now() - askedAt > SILENCE_MS;
      if (kind !== 'damaged') {
        if (!outage) log.error({ kind, cause: fault.message }, 'Storage failed; moves are refused meanwhile');
        if (outage?.work !== 'writes') outage = { work, kind };
      } else if (!damaged) reportDamage(fault);
      throw error;
    } finally {
      showState();
    }
  }

  const unlessSilent: typeof watch = (work, ask) =>
    silent ? Promise.reject(new StoreFault('unavailable', 'the store is not answering')) : watch(work, ask);

  function takesWrites(): Promise<boolean> {
    const bytes = outage?.kind === 'full' ? PROBE_BYTES_WHEN_FULL : PROBE_BYTES;
    return watch('writes', () => store.probe(bytes)).then(
      () => true,
      () => false,
    );
  }

  async function check(): Promise<void> {
    try {
      await store.check();
      if (damaged) log.warn('Storage shows no more damage');
      damaged = false;
    } catch (error) {
      if ((error as StoreFault).kind === 'damaged') reportDamage(error as StoreFault);
    }
    showState();
  }

  return {
    ...store,
    async append(writes) {
      const start = performance.now();
      const stored = await unlessSilent('writes', () => store.append(writes));
      metrics.commitSeconds.observe(secondsSince(start));
      return stored;
    },
    read: (cursors) => unlessSilent('reads', () => store.read(cursors)),
    saveDocuments: (first, others) => unlessSilent('writes', () => store.saveDocuments(first, others)),
    readDocuments: (keys) => unlessSilent('reads', () => store.readDocuments(keys)),
    listDocuments: (range) => unlessSilent('reads', () => store.listDocuments(range)),
    // This is called every second, so it notices when an idle store fails and when a silent one recovers.
    claimDue: (now, retryAt, limit) => watch('reads', () => store.claimDue(now, retryAt, limit)),
    check,
    async recheck() {
      if (damaged) await check();
    },
    takesWrites,
    isFailing: () => outage !== null,
    async retryWrites() {
      if (outage?.work === 'writes') await takesWrites();
    },
  };
}
