import type { FastifyInstance } from 'fastify';
import type { Clock } from '../room/dependencies.ts';
import { waitAtMost } from './clock.ts';
import type { MonitoredStore } from './store/monitored.ts';

/** Anyone may ask, so one trial write serves all who ask within this time. */
const PROBE_LASTS_MS = 1000;
/** A store that is silent for longer is not ready. Platforms give a check about five seconds. */
const PATIENCE_MS = 3000;

/** `/readyz`. It tries a write, since an idle server would not otherwise know that moves cannot be stored. */
export function mountReadiness(app: FastifyInstance, store: MonitoredStore, clock: Clock): void {
  let probe: Promise<boolean> | undefined;

  function startProbe(): Promise<boolean> {
    const forget = (): void => {
      probe = undefined;
    };
    return store.takesWrites().finally(() => clock.after(PROBE_LASTS_MS, forget));
  }

  app.get('/readyz', async (_request, reply) => {
    probe ??= startProbe();
    const ready = (await waitAtMost(PATIENCE_MS, probe)) === true && !store.isFailing();
    reply.code(ready ? 200 : 503).header('cache-control', 'no-store');
    return { status: ready ? 'ok' : 'storage-failing' };
  });
}
