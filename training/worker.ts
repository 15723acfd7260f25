// Plays rounds on a thread of the trainer's pool.
import { Evaluator } from '../src/bots/ten-pennies/evaluator.ts';
import { seededRandom } from '../src/core/random.ts';
import { packExamples } from './example.ts';
import { type ByNetwork, NETWORK_NAMES, newNetworks } from './networks.ts';
import { playRound } from './round.ts';

export interface Task {
  readonly weights: ByNetwork<Float32Array>;
  readonly seed: string;
  readonly rounds: number;
  readonly novice: boolean;
}

const networks = newNetworks();
const evaluator = new Evaluator(networks);

/** The examples depend on nothing but the task. */
export default function playRounds({ weights, seed, rounds, novice }: Task): Float32Array {
  for (const name of NETWORK_NAMES) networks[name].weights.set(weights[name]);
  const random = seededRandom(seed);
  return packExamples(Array.from({ length: rounds }, () => playRound(evaluator, novice, random)).flat());
}
