import { expect, it } from 'vitest';
import { Network } from '../src/bots/network.ts';
import { FEATURE_COUNTS } from '../src/bots/ten-pennies/features.ts';
import { seededRandom } from '../src/core/random.ts';
import { exampleAt, packExamples } from './example.ts';
import { BATCH, Learner } from './learner.ts';

const random = seededRandom('learner');
const someFeatures = (like = new Float32Array(FEATURE_COUNTS.waiting)) =>
  like.map((value) => (random.below(3) === 0 ? random.below(9) / 4 : value));

function exampleFor(...networks) {
  const first = someFeatures();
  return networks.map((network, place) => ({
    network,
    features: place === 0 ? first : someFeatures(first),
    target: 0.5 - place / 4,
    weight: 1 + 2 * place,
  }));
}

const byTheBots = (learner, { network, features }) => {
  const plain = new Network(FEATURE_COUNTS[network], learner.networks[network].weights);
  plain.reset();
  return plain.update(features);
};

it("gives the same outputs as the bots' own network", () => {
  const learner = new Learner(random);
  for (const position of exampleFor('waiting', 'waiting', 'down', 'down')) {
    expect(learner.networks[position.network].update(position.features)).toBeCloseTo(byTheBots(learner, position), 5);
  }
});

it.each([
  ['waiting', 'waiting', 'waiting'],
  ['down', 'waiting', 'down'],
])('finds the gradient that nudging each weight finds, for %s against %s and %s', (...names) => {
  const learner = new Learner(random);
  const example = exampleFor(...names);
  function loss() {
    const values = example.map((position) => byTheBots(learner, position));
    const errors = example.map(({ target }, place) => values[place] - (place > 0 ? values[0] : 0) - target);
    return errors.reduce((total, error, place) => total + example[place].weight * error ** 2, 0);
  }
  expect(learner.addGradient(example)).toBeCloseTo(loss(), 4);
  for (const name of new Set(names)) {
    const { weights, gradient } = learner.networks[name];
    const places = [...weights.keys()].filter((place) => place % 97 === 0 || place > weights.length - 70);
    expect(places.filter((place) => gradient[place] !== 0).length).toBeGreaterThan(50);
    for (const place of places) {
      const [weight, before] = [weights[place], loss()];
      weights[place] += 1e-6;
      const slope = (loss() - before) / (weights[place] - weight);
      weights[place] = weight;
      expect(2 * BATCH * gradient[place]).toBeCloseTo(slope, 3);
    }
  }
});

it('learns the examples that it is given', () => {
  const examples = Array.from({ length: 40 }, (_, index) => exampleFor('waiting', ...(index % 2 ? ['down'] : [])));
  const packed = packExamples(examples);
  expect([exampleAt(packed, 6), exampleAt(packed, 7)]).toEqual(examples.slice(6, 8));
  const learner = new Learner(random);
  const losses = Array.from({ length: 40 }, () => learner.learn([packed], 1e-3, random));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 50);
});
