import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../core/random.ts';
import { Crowd } from './crowd.ts';
import { serve } from './process.ts';

/** A life ends after up to this many acknowledged moves. Counted in moves, it tests as much on a slow machine. */
const MOST_MOVES = 60;
/** Games are ended after this many kills, or each start would have longer logs to load than the last. */
const KILLS_A_GAME = 25;

export interface KillTrial {
  readonly crowd: Crowd;
  kills: number;
  /** Kills that fell while an offer's countdown was running. */
  inOffer: number;
}

export interface KillPlan {
  /** The flags that name the store. */
  readonly store: readonly string[];
  readonly kills: number;
  readonly tables: number;
  onKill?(trial: KillTrial): void;
}

/** On a busy machine a database can be too slow to answer, which breaks no promise. */
async function whenStoreAnswers(step: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (!String(error).includes('storage-unavailable')) throw error;
      await sleep(1000);
    }
  }
}

/** Kills a loaded server outright, again and again. It returns only if every table moves on after the last. */
export async function killRepeatedly({ store, kills, tables, onKill }: KillPlan): Promise<KillTrial> {
  const random = seededRandom('kills');
  const crowd = new Crowd(tables);
  const trial = { crowd, kills: 0, inOffer: 0 };
  for (;;) {
    const server = await serve(...store);
    const connect = (): Promise<void> => whenStoreAnswers(() => crowd.connect(server.url));
    async function playUntil(done: () => boolean): Promise<void> {
      while (!done()) await Promise.all([connect(), sleep(2)]);
    }
    await whenStoreAnswers(() => crowd.check(server.url));
    if (trial.kills === kills) {
      await connect();
      await crowd.progress(6);
      await whenStoreAnswers(() => crowd.audit(server.url));
      await server.stop();
      return trial;
    }
    if (trial.kills % KILLS_A_GAME === 0) await whenStoreAnswers(() => crowd.endGames(server.url));
    await connect();
    // Every twentieth life outlasts a countdown, and ends inside another.
    const isLong = trial.kills % 20 === 0;
    if (isLong) await crowd.progress(3);
    const enough = crowd.acknowledged + 1 + random.below(MOST_MOVES);
    await playUntil(() => crowd.acknowledged >= enough && (crowd.inOffer || !isLong));
    if (crowd.inOffer) trial.inOffer++;
    await server.stop('SIGKILL');
    await crowd.cutOff(server.url);
    trial.kills++;
    onKill?.(trial);
  }
}
