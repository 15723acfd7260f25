// The loop of training. The threads play the next step's rounds while this one learns from the last step's.
import { Tinypool } from 'tinypool';
import { seededRandom } from '../src/core/random.ts';
import type { Checkpoint } from './checkpoint.ts';
import { Learner } from './learner.ts';
import { type ByNetwork, byNetwork, NETWORK_NAMES } from './networks.ts';
import { rateAt, type Schedule, TASKS_A_STEP } from './schedule.ts';
import type { Task } from './worker.ts';

const NOVICE_STEPS = 12;

export interface Run {
  readonly schedule: Schedule;
  readonly seed: string;
  readonly threads: number;
  readonly from?: Checkpoint;
}

export interface Progress {
  readonly loss: number;
  readonly weights: ByNetwork<Float32Array>;
  /** It holds only until the next step begins. */
  readonly checkpoint: Checkpoint;
}

/** Yields after each step. */
export async function* train({ schedule, seed, threads, from }: Run): AsyncGenerator<Progress> {
  const learner = new Learner(seededRandom(seed));
  const states = byNetwork((name) => learner.networks[name].state);
  if (from) {
    for (const name of NETWORK_NAMES) states[name].set(from.states[name]);
    learner.packs = from.packs;
  }
  const latestWeights = (): ByNetwork<Float32Array> => byNetwork((name) => learner.networks[name].average.slice());
  const filename = new URL('worker.js', import.meta.url).href;
  // Threads cannot be handed tasks while this one learns, so they are given theirs in advance.
  const concurrentTasksPerWorker = Math.ceil(TASKS_A_STEP / threads / 2);
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker });

  function play(step: number, weights: ByNetwork<Float32Array>): Promise<Float32Array[]> {
    const task = { weights, rounds: schedule.roundsATask, novice: step < NOVICE_STEPS };
    const seeds = Array.from({ length: TASKS_A_STEP }, (_, part) => `${seed}/${step}/${part}`);
    return Promise.all(seeds.map((each) => pool.run({ ...task, seed: each } satisfies Task)));
  }

  try {
    let playing = play(from?.steps ?? 0, from?.inPlay ?? latestWeights());
    for (let step = from?.steps ?? 0; step < schedule.steps; step++) {
      const played = playing;
      const inPlay = latestWeights();
      if (step + 1 < schedule.steps) playing = play(step + 1, inPlay);
      const loss = learner.learn(await played, rateAt(schedule, step), seededRandom(seed, 'batches', step));
      const checkpoint = { seed, schedule, steps: step + 1, states, packs: learner.packs, inPlay };
      yield { loss, weights: latestWeights(), checkpoint };
    }
  } finally {
    await pool.destroy();
  }
}
