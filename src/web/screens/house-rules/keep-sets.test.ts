import { expect, test } from 'vitest';
import { stubStorage } from '../../testing/browser-globals.ts';

stubStorage();
const { deleteSet, keepSet } = await import('./keep-sets.ts');
const { keptRules } = await import('./kept-rules.ts');
const { nameRules } = await import('./name-rules.ts');
const { readRulesLink, rulesAddress } = await import('./rules-link.ts');

test('both of the rules that format 1 held are carried over', () => {
  const data = { own: { buys: 7 }, changed: { buys: 8 } };
  localStorage.setItem('potluck:own-rules/ten-pennies', JSON.stringify({ format: 1, data }));
  expect(keptRules('ten-pennies').value).toEqual({ sets: [{ name: '', rules: data.own }], changed: data.changed });
});

test('a set keeps its place when it is renamed or changed, and no two look alike', () => {
  const kept = () => keptRules('sixes').value.sets.map(({ name, rules }) => `${name} ${rules.chips}`);
  for (const [name, chips] of Object.entries({ Gran: 1, Bo: 2, Cy: 3 })) keepSet('sixes', { name, rules: { chips } });
  keepSet('sixes', { name: 'Nana', rules: { chips: 1 } }, 'Gran');
  keepSet('sixes', { name: 'BO', rules: { chips: 4 } });
  expect(kept()).toEqual(['Nana 1', 'BO 4', 'Cy 3']);
  keepSet('sixes', { name: 'Nana', rules: { chips: 3 } }, 'Cy');
  expect(kept()).toEqual(['BO 4', 'Nana 3']);
  expect(nameRules('sixes', 5, { chips: 4 })).toBe('BO');
  deleteSet('sixes', 'BO');
  expect(nameRules('sixes', 5, { chips: 4 })).toBe('Standard, with changes');
});

test('a link carries any name, and says when it is cut short', () => {
  const set = { name: 'Tom & Jerry? #1', rules: { contracts: [[3, 3]], buys: null } };
  const query = rulesAddress('ten-pennies', 4, set).split('?')[1];
  expect(readRulesLink('ten-pennies', new URLSearchParams(query))).toEqual(set);
  expect(readRulesLink('ten-pennies', new URLSearchParams(query.slice(0, -5))).code).toBe('bad-rules');
});
