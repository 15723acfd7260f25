import { expect, test } from 'vitest';
import { brokenLinksOf, guidesIn, linksOf } from './testing/manual.ts';

const guides = guidesIn('.');

test.each(['README.md', ...guides])('every relative link and anchor in %s resolves', (page) => {
  expect(brokenLinksOf(page)).toEqual([]);
});

test('the README links to every guide', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(guides));
});
