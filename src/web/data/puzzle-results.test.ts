import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { stubStorage, stubWindow } from '../testing/browser-globals.ts';

async function openTab(saved = {}) {
  vi.resetModules();
  const fire = stubWindow();
  const { items } = stubStorage();
  Object.assign(items, saved);
  return { items, fire, ...(await import('./storage.ts')), ...(await import('./puzzle-results.ts')) };
}

const day = (date, hour = 0) => new Date(2027, 2, date, hour).getTime();

test('a missed puzzle comes back after 1, 2 and then always 4 days, until a first try is right', async () => {
  const { noteTry, isOpen, puzzleResults } = await openTab();
  for (const [missed, back] of [
    [1, 2],
    [2, 4],
    [4, 8],
    [8, 12],
  ]) {
    noteTry('a', false, day(missed, 22));
    noteTry('a', false, day(missed, 23));
    noteTry('a', true, day(missed, 23));
    expect([day(back) - 1, day(back)].map((now) => isOpen(puzzleResults.value.a, now))).toEqual([false, true]);
  }
  noteTry('a', true, day(12));
  noteTry('a', false, day(30));
  expect(puzzleResults.value).toEqual({ a: { solved: true, misses: 4, at: day(12) } });
  expect(isOpen(puzzleResults.value.a, day(300))).toBe(false);
});

test('results of format 1 open, and a second tab’s are not written over', async () => {
  const saved = JSON.parse(readFileSync('fixtures/browser/puzzles-format-1.json', 'utf8'));
  const { items, fire, noteTry } = await openTab();
  Object.assign(items, saved);
  fire('storage', { key: 'potluck:puzzles' });
  noteTry('b', true, 5);
  const { puzzleResults } = await openTab({ ...items });
  expect(Object.keys(puzzleResults.value)).toEqual(['4995a9125e', 'own-0b7c1de2a4', 'b']);
  expect(puzzleResults.value['own-0b7c1de2a4']).toEqual({ solved: false, misses: 2, at: 1798311600000 });
});

test.each(['[]', '{"a":null}', '{"a":{"solved":false,"misses":0,"at":1}}', '{"a":{"solved":true,"misses":0}}'])(
  'damaged results are reported and set aside: %s',
  async (data) => {
    const text = `{"format":1,"data":${data}}`;
    const { items, noteTry, storageTrouble } = await openTab({ 'potluck:puzzles': text });
    noteTry('b', true);
    expect([storageTrouble.value, items['potluck-unreadable:puzzles']]).toEqual(['unreadable', text]);
  },
);

test('between two devices, a solved puzzle stays solved, and otherwise the later miss stands', async () => {
  const { mergePuzzleResults } = await openTab();
  const solved = (at) => ({ solved: true, misses: 0, at });
  const missed = (at) => ({ solved: false, misses: at, at });
  const here = { a: solved(1), b: missed(1), c: missed(1) };
  const there = { a: missed(2), b: missed(2), d: solved(2) };
  const both = { a: solved(1), b: missed(2), c: missed(1), d: solved(2) };
  expect([mergePuzzleResults(here, there), mergePuzzleResults(there, here)]).toEqual([both, both]);
});
