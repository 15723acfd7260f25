import { expect, it } from 'vitest';
import { seededRandom } from '../src/core/random.ts';
import { houseRules, resolveRules } from '../src/games/ten-pennies/house-rules.ts';
import { HELD_OUT, trainingRules } from './rules.ts';

const random = seededRandom('rules');
const drawn = Array.from({ length: 6000 }, (_, index) => trainingRules(2 + (index % 7), random));

it.each(Object.keys(houseRules))('training varies %s', (name) => {
  expect(new Set(drawn.map((rules) => JSON.stringify(rules[name]))).size).toBeGreaterThan(1);
});

it.each(Object.entries(HELD_OUT))('training never meets the rules held out as "%s"', (_, { unseen, others }) => {
  expect(resolveRules(4, { ...unseen, ...others })).toMatchObject(unseen);
  expect(drawn.filter((rules) => Object.keys(unseen).every((name) => rules[name] === unseen[name]))).toEqual([]);
  const met = new Set(drawn.flatMap(({ contracts }) => contracts.map(String)));
  expect((others.contracts ?? []).filter((contract) => met.has(String(contract)))).toEqual([]);
});
