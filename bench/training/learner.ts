// Fits a network to examples as they arrive: Adam, on batches drawn from the most recent.

import { FIRST_LAYER, type Network, SECOND_LAYER } from '../../src/bots/network.ts';
import type { Random } from '../../src/core/random.ts';

const REMEMBERED = 60_000;
const BATCH = 256;
/** How often an example is used, on average. */
const REUSE = 12;

export interface Example {
  readonly features: Float32Array;
  readonly target: number;
  /** Another choice in the same position. Luck mostly cancels in `gap`, so it can be given more weight than `target`. */
  readonly rival?: { readonly features: Float32Array; readonly gap: number; readonly weight: number };
}

export class Learner {
  readonly network: Network;
  rate = 1e-3;
  /** A running mean of the squared error. */
  loss = 0;
  /** Each is two rows: features and target, then the rival's features and gap. The first ends with the rival's weight. */
  readonly examples: Float32Array;
  readonly gradient: Float32Array;
  readonly momentum: Float32Array;
  readonly energy: Float32Array;
  private readonly random: Random;
  private seen = 0;
  private credit = 0;

  /** A network that has no weights yet is given random ones. */
  constructor(network: Network, random: Random) {
    const { weights, inputs } = network;
    this.network = network;
    this.random = random;
    this.examples = new Float32Array(REMEMBERED * 2 * (inputs + 2));
    this.gradient = new Float32Array(weights.length);
    this.momentum = new Float32Array(weights.length);
    this.energy = new Float32Array(weights.length).fill(1e-3);
    if (weights.some((weight) => weight !== 0)) return;
    for (let place = 0; place < weights.length; place++) weights[place] = (random.below(2001) - 1000) / 7000;
  }

  add({ features, target, rival }: Example): void {
    const inputs = features.length;
    const at = (this.seen++ % REMEMBERED) * 2 * (inputs + 2);
    this.examples.set(features, at);
    this.examples.set([target, rival?.weight ?? 0], at + inputs);
    if (rival) {
      this.examples.set(rival.features, at + inputs + 2);
      this.examples[at + 2 * inputs + 2] = rival.gap;
    }
    this.credit += REUSE;
    if (this.credit < BATCH) return;
    this.credit = 0;
    const batch = new Int32Array(BATCH);
    for (let place = 0; place < BATCH; place++) batch[place] = this.random.below(Math.min(this.seen, REMEMBERED));
    this.loss += 0.001 * (this.fit(batch) - this.loss);
  }

  /** Takes one step, and returns the batch's mean squared error. */
  fit(batch: Int32Array): number {
    const { gradient, momentum, energy } = this;
    const { weights, inputs } = this.network;
    gradient.fill(0);
    let loss = 0;
    for (const row of batch) {
      const example = this.examples.subarray(2 * row * (inputs + 2));
      const rival = example.subarray(inputs + 2);
      const weight = example[inputs + 1];
      const value = this.network.evaluate(example);
      let gapError = 0;
      if (weight > 0) {
        gapError = this.network.evaluate(rival) - value - rival[inputs];
        this.propagate(rival, (weight * gapError) / batch.length);
        this.network.evaluate(example);
      }
      const error = value - example[inputs];
      loss += (error * error + weight * gapError * gapError) / batch.length;
      this.propagate(example, (error - weight * gapError) / batch.length);
    }
    for (let place = 0; place < weights.length; place++) {
      momentum[place] += 0.1 * (gradient[place] - momentum[place]);
      energy[place] += 0.002 * (gradient[place] ** 2 - energy[place]);
      weights[place] -= (this.rate * momentum[place]) / (Math.sqrt(energy[place]) + 1e-5);
    }
    return loss;
  }

  private propagate(example: Float32Array, error: number): void {
    const { gradient } = this;
    const { weights, inputs, first, second, secondAt, outputAt } = this.network;
    const addRow = (at: number, input: number, errors: Float64Array): void => {
      for (let unit = 0; unit < errors.length && input !== 0; unit++) gradient[at + unit] += input * errors[unit];
    };
    gradient[outputAt + SECOND_LAYER] += error;
    addRow(
      outputAt,
      error,
      second.map((sum) => Math.max(sum, 0)),
    );
    const secondErrors = second.map((sum, unit) => (sum > 0 ? error * weights[outputAt + unit] : 0));
    const firstErrors = first.map((sum, unit) => {
      if (sum <= 0) return 0;
      const at = secondAt + unit * SECOND_LAYER;
      addRow(at, sum, secondErrors);
      return secondErrors.reduce((total, share, next) => total + share * weights[at + next], 0);
    });
    addRow(secondAt + FIRST_LAYER * SECOND_LAYER, 1, secondErrors);
    for (let input = 0; input <= inputs; input++)
      addRow(input * FIRST_LAYER, input < inputs ? example[input] : 1, firstErrors);
  }
}
