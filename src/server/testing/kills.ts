import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../core/random.ts';
import { Crowd } from './crowd.ts';
import { serve } from './process.ts';

export interface KillTrial {
  readonly crowd: Crowd;
  /** Kills that fell while an offer's countdown was running. */
  readonly inOffer: number;
}

/** Kills a loaded server outright, again and again. It returns only if every table moves on after the last. */
export async function killRepeatedly(folder: string, kills: number, tables: number): Promise<KillTrial> {
  const random = seededRandom('kills');
  const crowd = new Crowd(tables);
  let inOffer = 0;
  for (let kill = 0; ; kill++) {
    const server = await serve('--data', folder);
    await crowd.check(server.url);
    await crowd.connect(server.url);
    if (kill === kills) {
      await crowd.progress(6);
      await crowd.audit(server.url);
      await server.stop();
      return { crowd, inOffer };
    }
    // Every fifth life outlasts a countdown, and ends inside another.
    if (kill % 5 === 0) await crowd.progress(6);
    await sleep(random.below(300));
    while (kill % 5 === 0 && !crowd.inOffer) await sleep(1);
    if (crowd.inOffer) inOffer++;
    await server.stop('SIGKILL');
    await crowd.cutOff(server.url);
  }
}
