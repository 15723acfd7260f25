import { expect, it } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { FIRST_LAYER, Network, packWeights, SECOND_LAYER } from './network.ts';
import { FEATURE_COUNT } from './ten-pennies/features.ts';
import { DOWN, WAITING } from './ten-pennies/weights.ts';

const random = seededRandom('network');
const network = new Network(7);
network.weights.set(network.weights.map(() => random.below(2001) / 1000 - 1));

it('computes two rectified layers and an output', () => {
  const weights = [...network.weights];
  const layer = (inputs, width) => {
    const rows = [...inputs, 1].map((input) => weights.splice(0, width).map((weight) => weight * input));
    return rows.reduce((sums, row) => sums.map((sum, unit) => sum + row[unit]));
  };
  const rectified = (sums) => sums.map((sum) => Math.max(sum, 0));
  const features = Float32Array.of(1, 0, -0.5, 0.25, 0, 2, 1);
  const [expected] = layer(rectified(layer(rectified(layer(features, FIRST_LAYER)), SECOND_LAYER)), 1);
  expect(network.evaluate(features)).toBeCloseTo(expected, 9);
  expect(network.update(features.with(0, 3).with(1, 1))).not.toBeCloseTo(expected, 3);
  expect(network.update(features)).toBeCloseTo(expected, 9);
});

it('packs weights to within a five-hundredth', () => {
  const { weights } = new Network(7, packWeights(network.weights));
  expect(Math.max(...weights.map((weight, place) => Math.abs(weight - network.weights[place])))).toBeLessThan(0.002);
});

it('ships a weight for every feature', () => {
  for (const packed of [WAITING, DOWN]) {
    expect(packWeights(new Network(FEATURE_COUNT, packed).weights)).toBe(packed.replaceAll('\n', ''));
  }
});
