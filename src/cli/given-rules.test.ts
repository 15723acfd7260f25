import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSetUp } from './set-up.ts';

const FILE = 'fixtures/rules/format-1.json';

test.each([FILE, readFileSync(FILE, 'utf8')])('--rules reads a rules file, by its path or as text', (rules) => {
  const read = readSetUp('ten-pennies', { rules, preset: 'quick' });
  expect(read.rules).toMatchObject({ buys: 7, turnDraws: 2, points: { JK: 25, K: 10 }, duplicates: true });
});

test.each([
  [FILE, 'other-game', `${FILE}: These rules are for Ten Pennies, not Sixes`],
  ['ours.json', 'bad-rules', 'Cannot read "ours.json": there is no such file'],
  ['fixtures', 'bad-rules', 'it is a folder'],
  ['README.md', 'bad-json', 'README.md: '],
  ['[1]', 'bad-rules', 'JSON object'],
])('--rules %s is a wrong call', (rules, code, words) => {
  const wrong = expect.objectContaining({ status: 2, code, message: expect.stringContaining(words) });
  expect(() => readSetUp('sixes', { rules })).toThrow(wrong);
});
