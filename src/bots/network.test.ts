import { expect, it } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { FIRST_LAYER, layoutOf, Network, packWeights, SECOND_LAYER, unpackWeights } from './network.ts';
import { FEATURE_COUNTS } from './ten-pennies/features.ts';
import { DOWN, WAITING } from './ten-pennies/weights.ts';

const random = seededRandom('network');
const drawn = Float32Array.from({ length: layoutOf(7).size }, () => random.below(2001) / 1000 - 1);

it('computes two rectified layers and an output', () => {
  const network = new Network(7, drawn);
  const weights = [...drawn];
  const layer = (inputs, width) => {
    const rows = [...inputs, 1].map((input) => weights.splice(0, width).map((weight) => weight * input));
    return rows.reduce((sums, row) => sums.map((sum, unit) => sum + row[unit]));
  };
  const rectified = (sums) => sums.map((sum) => Math.max(sum, 0));
  const features = Float32Array.of(1, 0, -0.5, 0.25, 0, 2, 1);
  const [expected] = layer(rectified(layer(rectified(layer(features, FIRST_LAYER)), SECOND_LAYER)), 1);
  network.reset();
  expect(network.update(features)).toBeCloseTo(expected, 9);
  expect(network.update(features.with(0, 3).with(1, 1))).not.toBeCloseTo(expected, 3);
  expect(network.update(features)).toBeCloseTo(expected, 9);
});

it('packs weights to within a five-hundredth', () => {
  const weights = unpackWeights(packWeights(drawn));
  expect(Math.max(...weights.map((weight, place) => Math.abs(weight - drawn[place])))).toBeLessThan(0.002);
});

it('ships a weight for every feature', () => {
  expect(unpackWeights(WAITING)).toHaveLength(layoutOf(FEATURE_COUNTS.waiting).size);
  expect(unpackWeights(DOWN)).toHaveLength(layoutOf(FEATURE_COUNTS.down).size);
});
