import { expect, it } from 'vitest';
import { undo } from './history.ts';
import { copiesAmong, planImport } from './merge.ts';
import { withNoHistory } from './saved-pad.ts';
import { buy, hands, padOf } from './testing/pads.ts';

const begun = [buy(0), hands('K', ''), buy(1)];
const ours = withNoHistory(padOf('ten-pennies', 2, begun));
const origin = { file: 'scores.json', at: '2026-02-01T10:00:00.000Z' };
const imported = (theirs, kept = [ours]) => planImport(kept, [{ ...ours.pad, ...theirs }], origin, () => 'copy');

it('leaves a game alone that is here already, or further on', () => {
  expect(imported({}).saves).toEqual([]);
  expect(imported({ entries: [buy(0)] }).saves).toEqual([]);
});

it('brings a game up to date that was played on elsewhere, in a step that can be undone', () => {
  const { saves, copies } = imported({ entries: [...begun, buy(1), buy(0)] });
  expect([saves[0].pad.id, saves[0].pad.entries.length, copies]).toEqual([ours.pad.id, 5, 0]);
  expect(undo(saves[0]).pad).toEqual(ours.pad);
});

it('takes the cards being counted in a file, but never in place of ours', () => {
  const counting = (cards) => ({ drafts: [{ round: 2, entry: hands(cards, '') }] });
  const { saves } = imported(counting('A'));
  expect(saves[0].pad).toMatchObject(counting('A'));
  expect(imported(counting('3'), saves).saves).toEqual([]);
  expect(imported({ entries: [...begun, buy(0)] }, saves).saves[0].pad).toMatchObject(counting('A'));
});

it('keeps both where they differ, numbers them, and brings the right one up to date', () => {
  const entries = [buy(0), hands('K', ''), buy(0)];
  const { saves, copies } = imported({ entries });
  expect([saves, copies]).toMatchObject([[{ pad: { id: 'copy', entries }, origin }], 1]);
  const both = [...saves, ours];
  expect(Object.fromEntries(copiesAmong(both))).toEqual({
    kitchen: { number: 1, differsIn: null },
    copy: { number: 2, differsIn: 2 },
  });
  expect(imported({ entries }, both).saves).toEqual([]);
  expect(imported({ entries: [...entries, buy(1)] }, both)).toMatchObject({
    saves: [{ pad: { id: 'copy' } }],
    copies: 0,
  });
});
