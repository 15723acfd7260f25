import { expect, it } from 'vitest';
import { append, endRound, keepDraft, removeRound } from './changes.ts';
import { History } from './history.ts';
import { buy, hands, padOf } from './testing/pads.ts';

const begun = padOf('ten-pennies', 2, [buy(0), hands('K', ''), buy(1)]);

it('undoes a correction, then entries from before the tab was opened, and redoes them all', () => {
  const history = new History();
  const corrected = history.change(begun, removeRound(1));
  expect(history.undo(corrected)).toEqual(begun);
  const shorter = history.undo(begun);
  expect(shorter.entries).toEqual(begun.entries.slice(0, 2));
  expect(history.redo(history.redo(shorter))).toEqual(corrected);
  expect(history.canRedo(corrected)).toBe(false);
});

it('undoes the taps of one correction together', () => {
  const history = new History();
  const once = history.change(begun, endRound(1, hands('K 3', '')), 'round 1');
  expect(history.undo(history.change(once, endRound(1, hands('K 3 4', '')), 'round 1'))).toEqual(begun);
});

it('takes back only the last entry once another tab has added some', () => {
  const history = new History();
  const ours = history.change(begun, append(buy(0)));
  const theirs = append(buy(1))(ours);
  expect(history.undo(append(buy(1))(theirs))).toEqual(theirs);
  expect(history.canRedo(append(buy(0))(theirs))).toBe(false);
});

it('keeps cards that were tapped in after the buy that it undoes', () => {
  const history = new History();
  const draft = keepDraft(2, hands('A', ''));
  expect(history.undo(draft(history.change(begun, append(buy(0)))))).toEqual(draft(begun));
});
