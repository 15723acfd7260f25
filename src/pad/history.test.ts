import { expect, it } from 'vitest';
import { append, endRound, removeRound } from './changes.ts';
import { amend, applyCorrection, beginCorrection, stillFits } from './correction.ts';
import { nextUndo, record, recordDraft, redo, STEPS_KEPT, undo } from './history.ts';
import { readSavedPad, SAVED_FORMAT, withNoHistory } from './saved-pad.ts';
import { draftInPlay } from './sheet.ts';
import { buy, hands, padOf } from './testing/pads.ts';

const begun = withNoHistory(padOf('ten-pennies', 2, [buy(0), hands('K', ''), buy(1)]));
const reloaded = (history) => readSavedPad(JSON.parse(JSON.stringify(history)), SAVED_FORMAT);
const counting = (history, round, cards) => recordDraft(history, { round, entry: hands(cards, '') });

it.each([
  [{ kind: 'correct', round: 1 }, endRound(1, hands('K 3', ''))],
  [{ kind: 'remove', round: 1 }, removeRound(1)],
  [{ kind: 'setUp' }, (pad) => ({ ...pad, names: ['Ana', 'Bo'], firstDealer: 1 })],
  [{ kind: 'stop' }, append({ kind: 'stop' })],
  [buy(1), append(buy(1))],
])('names, undoes and redoes %j across reloads', (act, change) => {
  const changed = reloaded(record(begun, act, change));
  expect(nextUndo(changed).act).toEqual(act);
  const undone = reloaded(undo(changed));
  expect(undone.pad).toEqual(begun.pad);
  expect(redo(undone).pad).toEqual(change(begun.pad));
});

it('takes back entries one by one where it has no steps, and redoes them all', () => {
  let history = begun;
  for (const act of [buy(1), { kind: 'score', round: 1 }, buy(0)]) {
    expect(nextUndo(history).act).toEqual(act);
    history = reloaded(undo(history));
  }
  expect(nextUndo(history)).toBeUndefined();
  expect(redo(redo(redo(history))).pad).toEqual(begun.pad);
});

it('keeps only the latest steps, and none for a change that alters nothing', () => {
  let history = record(begun, { kind: 'correct', round: 1 }, endRound(1, hands('K', '')));
  expect(history.undos).toEqual([]);
  for (let count = 0; count <= STEPS_KEPT; count++) history = record(history, buy(0), append(buy(0)));
  expect(history.undos).toHaveLength(STEPS_KEPT);
});

it('keeps the cards being counted when an earlier round is removed, and when it comes back', () => {
  const removed = record(counting(begun, 2, 'A'), { kind: 'remove', round: 1 }, removeRound(1));
  expect(draftInPlay(removed.pad)).toEqual({ round: 1, entry: hands('A', '') });
  const back = undo(counting(removed, 1, 'A 4'));
  expect(draftInPlay(back.pad)).toEqual({ round: 2, entry: hands('A 4', '') });
  expect(draftInPlay(redo(back).pad)).toEqual({ round: 1, entry: hands('A 4', '') });
});

it('gives back the cards of a round that is undone, and keeps those of the next', () => {
  const undone = reloaded(undo(undo(counting(begun, 2, 'A'))));
  expect(draftInPlay(undone.pad).entry).toEqual(hands('K', ''));
  const recounted = counting(undone, 1, 'Q');
  expect(recounted.redos).toEqual([]);
  expect(draftInPlay(endRound(1, hands('Q', ''))(recounted.pad)).entry).toEqual(hands('A', ''));
});

it('applies a correction to a game that has gone on, but not to a round that has changed', () => {
  const { pad } = begun;
  const correction = amend(pad, beginCorrection(pad, 1), endRound(1, hands('3', '')));
  expect(applyCorrection(correction)(append(buy(0))(pad)).entries).toEqual([buy(0), hands('3', ''), buy(1), buy(0)]);
  const changed = endRound(1, hands('9', ''))(pad);
  expect(stillFits(changed, correction)).toBe(false);
  expect(applyCorrection(correction)(changed)).toEqual(changed);
});
