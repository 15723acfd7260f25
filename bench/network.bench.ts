// The bots' network in JavaScript, against the trainer's in WebAssembly SIMD, on the positions of real play.
import { type Estimator, Network, unpackWeights } from '../src/bots/network.ts';
import { FEATURE_COUNTS } from '../src/bots/ten-pennies/features.ts';
import { DOWN, WAITING } from '../src/bots/ten-pennies/weights.ts';
import { countExamples, exampleAt } from '../training/example.ts';
import { newNetworks } from '../training/networks.ts';
import playRounds from '../training/worker.ts';
import { report } from './report.ts';

const weights = { waiting: unpackWeights(WAITING), down: unpackWeights(DOWN) };
const packed = playRounds({ weights, seed: 'bench', rounds: 60, novice: false });
const decisions = Array.from({ length: countExamples(packed) }, (_, index) =>
  exampleAt(packed, index).filter(({ network }) => network === 'waiting'),
);

/** The quickest of ten passes. */
function microsecondsEach(network: Estimator): number {
  const passes = Array.from({ length: 10 }, () => {
    const start = performance.now();
    for (const positions of decisions) {
      network.reset();
      for (const { features } of positions) network.update(features);
    }
    return performance.now() - start;
  });
  return (1000 * Math.min(...passes)) / decisions.flat().length;
}

const fast = newNetworks().waiting;
fast.weights.set(weights.waiting);
const plain = microsecondsEach(new Network(FEATURE_COUNTS.waiting, weights.waiting));
const simd = microsecondsEach(fast);
report('A position in JavaScript', plain, 'µs');
report('The same in WebAssembly SIMD', simd, 'µs');
report('SIMD is faster by', plain / simd, 'times', { atLeast: 1 });
