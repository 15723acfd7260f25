import { expect, test } from 'vitest';
import { grouped } from './grouped.ts';
import { StoreFault } from './store.ts';

test('what arrives while one group is under way goes in the next', async () => {
  const groups = [];
  const late = [];
  const double = grouped(async (items) => {
    if (groups.push(items) === 1) late.push(double(3), double(4));
    return items.map((item) => item * 2);
  });
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(await Promise.all(late)).toEqual([6, 8]);
  expect(groups).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test.each([
  ['damaged', ['fulfilled', 'rejected', 'fulfilled']],
  ['full', ['rejected', 'rejected', 'rejected']],
])('a fault of the kind "%s" in a group of three leaves them %j', async (kind, outcomes) => {
  const write = grouped(async (items) => {
    if (items.includes('bad')) throw new StoreFault(kind, 'no');
    return items;
  });
  const settled = await Promise.allSettled(['a', 'bad', 'b'].map(write));
  expect(settled.map(({ status }) => status)).toEqual(outcomes);
  expect(await write('c')).toBe('c');
});
