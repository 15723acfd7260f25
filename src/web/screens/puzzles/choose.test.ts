import { expect, test } from 'vitest';
import { GRADES } from '../../../bots/puzzles/puzzle.ts';
import { nextPuzzle, OWN, puzzlesIn } from './choose.ts';

const SHIPPED = GRADES.toReversed().flatMap((grade) =>
  ['discard', 'penny'].flatMap((theme) =>
    [1, 2, 3, 4, 5, 6].map((n) => ({ id: `${grade} ${theme} ${n}`, theme, grade })),
  ),
);
const PUZZLES = [{ id: 'own-1' }, ...SHIPPED];
const DAY = 86_400_000;

/** The puzzles offered in one sitting to someone who gets each right (+) or wrong (-). */
function sitting(outcomes, results = {}) {
  return [...outcomes].map((outcome, at) => {
    const next = nextPuzzle(PUZZLES, results, at);
    results[next.id] = { solved: outcome === '+', misses: Number(outcome === '-'), at };
    return next;
  });
}

test('puzzles start easy, vary in theme, grow harder as they are solved, and ease after misses', () => {
  const offered = sitting('++++++++++--++');
  expect(offered.map(({ grade }) => GRADES.indexOf(grade)).join('')).toBe('00000111112111');
  expect(offered.slice(0, 4).map(({ theme }) => theme)).toEqual(['discard', 'penny', 'discard', 'penny']);
  expect(sitting('+-+-+-+-').every(({ grade }) => grade === 'casual')).toBe(true);
});

test('each is offered once, the player’s own last, and then only one that has come back', () => {
  const results = {};
  const offered = sitting('-'.padEnd(PUZZLES.length, '+'), results);
  expect([new Set(offered).size, offered.at(-1).id]).toEqual([PUZZLES.length, 'own-1']);
  expect(nextPuzzle(PUZZLES, results, 1000)).toBeUndefined();
  expect(nextPuzzle(PUZZLES, results, 2 * DAY)).toBe(offered[0]);
  expect(nextPuzzle(PUZZLES, results, 2 * DAY, offered[0].id)).toBeUndefined();
});

test('one that has come back goes before any new one', () => {
  expect(nextPuzzle(PUZZLES, { 'own-1': { solved: false, misses: 1, at: 0 } }, 2 * DAY).id).toBe('own-1');
});

test('an address picks a theme, a grade or the player’s own', () => {
  expect([null, 'penny', 'expert', OWN, 'other'].map((only) => puzzlesIn(PUZZLES, only).length)).toEqual([
    37, 18, 12, 1, 0,
  ]);
});
