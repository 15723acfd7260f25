import { expect, test } from 'vitest';
import { winsChart } from './wins-chart.ts';

const standing = (name, ...points) => ({
  name,
  won: points.at(-1)[1],
  chart: points.map(([at, won]) => ({ at, won })),
});

test('a line stays level through the games that its member missed', () => {
  expect(
    winsChart([standing('Ada', [10, 0.5], [200, 1.5]), standing('Ben', [10, 0.5], [30, 1.5]), standing('Cy', [30, 0])]),
  ).toEqual({
    names: ['Ada', 'Ben', 'Cy'],
    rows: [
      [0, 0, 0],
      [0.5, 0.5, 0],
      [0.5, 1.5, 0],
      [1.5, 1.5, 0],
    ],
    winners: [0, 1],
    times: [10, 30, 200],
  });
});

test('a large family is charted by its first eight, and nobody leads without a win', () => {
  const { names, winners } = winsChart(Array.from({ length: 100 }, (_, i) => standing(`P${i}`, [1, 0])));
  expect([names.length, winners]).toEqual([8, []]);
});
