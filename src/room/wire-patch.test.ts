import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './wire-patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few field names and values, so that the two sides of a pair often overlap.
const { value: json } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a', ''),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch turns any value into any other, and leaves the first alone', () => {
  const property = fc.property(json, json, (before, after) => {
    const copy = overTheWire(before);
    const patch = makePatch(before, after);
    expect(patch === undefined ? before : applyPatch(before, overTheWire(patch))).toEqual(after);
    expect(before).toEqual(copy);
    expect(makePatch(before, copy)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ['a new value', { pot: 1, round: 2 }, { pot: 2, round: 2 }, { pot: 2 }],
  ['a new object', { view: null }, { view: { pot: 0 } }, { view: [{ pot: 0 }] }],
  ['a field that is gone', { a: 1, b: 2 }, { a: 1 }, { b: [] }],
  ['a card played', ['2C', '6D', 'KH'], ['2C', 'KH'], [1, 1, []]],
  ['a move added', ['0 pass'], ['0 pass', '1 pass'], [1, 0, ['1 pass']]],
  ['chat scrolling', [{ id: 1 }, { id: 2 }], [{ id: 2 }, { id: 3 }], [0, 1, [], 1, 0, [{ id: 3 }]]],
])('%s', (_, before, after, patch) => {
  expect(makePatch(before, after)).toEqual(patch);
  expect(applyPatch(before, patch)).toEqual(after);
});

test('what did not change is shared with the value before', () => {
  const before = { seats: [{ name: 'Ada' }], view: { pot: 1, rules: { chips: 10 } } };
  const after = applyPatch(before, { view: { pot: 2 } });
  expect(after.seats).toBe(before.seats);
  expect(after.view.rules).toBe(before.view.rules);
});
