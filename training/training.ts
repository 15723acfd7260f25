// The loop of training. The threads play the next step's rounds while this one learns from the last step's.
import { Tinypool } from 'tinypool';
import { seededRandom } from '../src/core/random.ts';
import { Learner } from './learner.ts';
import { type ByNetwork, byNetwork, NETWORK_NAMES } from './networks.ts';
import type { Task } from './worker.ts';

/** Fixed, so that the weights are the same on any number of cores. */
const TASKS_A_STEP = 16;
const MOST_ROUNDS_A_TASK = 25;
/** What is learnt in one step shows only in the next, so even a short run needs many. */
const FEWEST_STEPS = 200;
const NOVICE_STEPS = 12;
const RATES = { first: Number(process.env.RATE ?? 8e-4), last: 2e-5 };

export interface Plan {
  readonly rounds: number;
  readonly seed: string;
  readonly threads: number;
  readonly from?: { readonly steps: number; readonly states: ByNetwork<Float32Array> };
}

export interface Progress {
  readonly steps: number;
  /** From 0 to 1. */
  readonly done: number;
  readonly loss: number;
  readonly states: ByNetwork<Float32Array>;
  readonly weights: ByNetwork<Float32Array>;
}

/** Yields after each step. */
export async function* train({ rounds, seed, threads, from }: Plan): AsyncGenerator<Progress> {
  const roundsATask = Math.min(MOST_ROUNDS_A_TASK, Math.ceil(rounds / TASKS_A_STEP / FEWEST_STEPS));
  const steps = Math.ceil(rounds / TASKS_A_STEP / roundsATask);
  const learner = new Learner(seededRandom(seed));
  const states = byNetwork((name) => learner.networks[name].state);
  if (from) for (const name of NETWORK_NAMES) states[name].set(from.states[name]);
  const latestWeights = (): ByNetwork<Float32Array> => byNetwork((name) => learner.networks[name].average.slice());
  const filename = new URL('worker.js', import.meta.url).href;
  // Busy threads cannot be handed tasks while this one learns, so they are given theirs in advance.
  const concurrentTasksPerWorker = Math.ceil(TASKS_A_STEP / threads / 2);
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker });

  function play(step: number): Promise<Float32Array[]> {
    const task = { weights: latestWeights(), rounds: roundsATask, novice: step < NOVICE_STEPS };
    const tasks = Array.from({ length: TASKS_A_STEP }, (_, part): Task => ({ ...task, seed: `${seed}/${step}/${part}` }));
    return Promise.all(tasks.map((each) => pool.run(each)));
  }

  try {
    let playing = play(from?.steps ?? 0);
    for (let step = from?.steps ?? 0; step < steps; step++) {
      const played = playing;
      if (step + 1 < steps) playing = play(step + 1);
      const rate = RATES.first + ((RATES.last - RATES.first) * step) / steps;
      const loss = learner.learn(await played, rate, seededRandom(seed, 'batches', step));
      yield { steps: step + 1, done: (step + 1) / steps, loss, states, weights: latestWeights() };
    }
  } finally {
    await pool.destroy();
  }
}
