import { expect, test } from 'vitest';
import { makeEntry, parseEntry } from '../core/entry.ts';
import { findGame } from './index.ts';

const tidy = (id, text) => makeEntry(findGame(id), parseEntry(findGame(id), text));

test.each([
  ['sixes', ' 1   PLAY 6d ', '1 play 6D'],
  ['sixes', '2\tplay\u00A010♥️', '2 play TH'],
  ['sixes', '3 Pass', '3 pass'],
  ['sixes', 'DECK a♧ 2♢ 3♡ 4♤ 5♣︎', 'deck AC 2D 3H 4S 5C'],
  ['Ten Pennies', '0 meld 3c 3d 3h/ks kd Joker', '0 meld 3C 3D 3H / KS KD JK'],
  ['ten-pennies', '0 LayOff 2 10s', '0 layoff 2 TS'],
  ['ten-pennies', '7 discard jk', '7 discard JK'],
])('%s reads %j as %j', (id, typed, clean) => {
  expect(tidy(id, typed)).toBe(clean);
});

test.each([
  ['sixes', 'play 6D', 'bad-entry'],
  ['sixes', '-1 pass', 'bad-entry'],
  ['sixes', '1', 'bad-move'],
  ['sixes', '1 play 6D 7D', 'bad-move'],
  ['sixes', '1 buy', 'bad-move'],
  ['sixes', '1 play 1D', 'bad-card'],
  ['ten-pennies', '1 buy now', 'bad-move'],
  ['ten-pennies', '1 meld', 'bad-move'],
  ['ten-pennies', '1 meld 3C 3D 3H / / KS KD JK', 'bad-move'],
  ['ten-pennies', '1 layoff KH', 'bad-move'],
  ['ten-pennies', '1 constructor', 'bad-move'],
  ['poker', '1 fold', 'unknown-game'],
])('%s refuses %j as %s', (id, text, code) => {
  expect(() => tidy(id, text)).toThrow(expect.objectContaining({ code }));
});
