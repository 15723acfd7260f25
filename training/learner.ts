// Fits the networks to examples as they arrive, on batches drawn from the most recent.
import type { Random } from '../src/core/random.ts';
import { countExamples, type Example, exampleAt, MOST_RIVALS } from './example.ts';
import type { Pass } from './fast-network.ts';
import { byNetwork, NETWORK_NAMES, newNetworks } from './networks.ts';

/** How many of the latest packs of examples are kept. */
const REMEMBERED = 320;
export const BATCH = 192;
/** How often an example is used, on average. */
const REUSE = 12;
const LARGEST_FIRST_WEIGHT = 0.1;

export class Learner {
  readonly networks = newNetworks();
  private readonly passes = byNetwork((name) =>
    Array.from({ length: 1 + MOST_RIVALS }, () => this.networks[name].newPass()),
  );
  packs: readonly Float32Array[] = [];

  constructor(random: Random) {
    for (const { weights, average } of Object.values(this.networks)) {
      weights.set(weights.map(() => (LARGEST_FIRST_WEIGHT * (random.below(2001) - 1000)) / 1000));
      average.set(weights);
    }
  }

  /** Returns the mean of the weighted squared errors. */
  learn(fresh: readonly Float32Array[], rate: number, random: Random): number {
    this.packs = [...this.packs, ...fresh.filter((pack) => pack.length > 0)].slice(-REMEMBERED);
    const batches = Math.ceil((REUSE * fresh.reduce((total, pack) => total + countExamples(pack), 0)) / BATCH);
    let loss = 0;
    for (let batch = 0; batch < batches; batch++) {
      for (let place = 0; place < BATCH; place++) {
        const pack = this.packs[random.below(this.packs.length)];
        loss += this.addGradient(exampleAt(pack, random.below(countExamples(pack))));
      }
      for (const network of Object.values(this.networks)) network.step(rate);
    }
    return loss / (batches * BATCH);
  }

  /** Returns the example's weighted squared error. The gradient is that of half of it, as a share of a batch. */
  addGradient(example: Example): number {
    const { networks } = this;
    const passes = byNetwork((): Pass[] => []);
    const errors = byNetwork((): number[] => []);
    let chosen = 0;
    let loss = 0;
    for (const name of NETWORK_NAMES) networks[name].reset();
    for (let place = 0; place < example.length; place++) {
      const { network, features, target, weight } = example[place];
      const pass = this.passes[network][place];
      const value = networks[network].update(features, pass);
      const error = value - chosen - target;
      passes[network].push(pass);
      errors[network].push((weight * error) / BATCH);
      loss += weight * error * error;
      if (place === 0) chosen = value;
      else errors[example[0].network][0] -= (weight * error) / BATCH;
    }
    for (const name of NETWORK_NAMES) if (passes[name].length > 0) networks[name].propagate(passes[name], errors[name]);
    return loss;
  }
}
