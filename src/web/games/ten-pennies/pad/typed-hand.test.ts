import { expect, it } from 'vitest';
import { padOf } from '../../../../pad/testing/pads.ts';
import { isPossible, readFigure } from './typed-hand.ts';

it.each([
  ['35', 35],
  ['20+15', 35],
  [' 20 + 10+5 ', 35],
  ['', 0],
  ...['20+', '+15', '20 15', '20-5', '-5', '3.5', '1,000', '1e2', '2x10', '2O', '324001'].map((text) => [text, null]),
])('reads %j as %j', (points, figure) => {
  expect(readFigure({ points, cards: '' }, 'points')).toBe(figure);
});

it.each([
  [53, 3, {}, false],
  [55, 3, {}, false],
  [50, 3, {}, true],
  [15, 1, {}, false],
  [0, 2, {}, false],
  [200, 4, {}, true],
  [250, 5, {}, false],
  [250, 5, { decks: 3 }, true],
  [53, 3, { points: { 3: 3, JK: 25 } }, true],
])('%i points in %i cards, with %j: %s', (points, cards, rules, possible) => {
  expect(isPossible({ points, cards }, padOf('ten-pennies', 3, [], rules).rules)).toBe(possible);
});
