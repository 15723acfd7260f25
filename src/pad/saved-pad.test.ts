import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { applyCorrection } from './correction.ts';
import { undo } from './history.ts';
import { makePadFile, readPadFile } from './pad-file.ts';
import { readSavedPad } from './saved-pad.ts';
import { sheetOf } from './sheet.ts';
import './testing/pads.ts';

const read = (name) => JSON.parse(readFileSync(`fixtures/${name}.json`, 'utf8'));
const scoresOf = (pad) => sheetOf(pad).ledger.scores;

it('opens what a browser saved in format 1, and exports all of it', () => {
  const saved = Object.entries(read('browser/0.1.0')).filter(([key]) => key.startsWith('potluck:pad/'));
  const values = saved.map(([, text]) => JSON.parse(text));
  const pads = values.map(({ format, data }) => readSavedPad(data, format).pad);
  expect(JSON.parse(makePadFile(pads)).games).toMatchObject(read('score-pad/format-1').games);
});

it('opens format 2, with its steps, its correction and the text that was typed', () => {
  const { format, data } = read('browser/pad-format-2');
  const saved = readSavedPad(data, format);
  expect(saved).toMatchObject(data);
  expect(scoresOf(saved.pad)).toEqual([35, 10, 0]);
  expect(scoresOf(undo(saved).pad)).toEqual([35, 5, 0]);
  expect(scoresOf(applyCorrection(saved.correction)(saved.pad))).toEqual([35, 60, 0]);
  expect(readPadFile(makePadFile([saved.pad]))[0].entries).toEqual(data.pad.entries);
});

it('opens a game whose steps and correction are damaged', () => {
  const { format, data } = read('browser/pad-format-2');
  const saved = readSavedPad({ ...data, undos: [7], correction: {} }, format);
  expect(saved).toMatchObject({ pad: data.pad, undos: [], correction: undefined });
});

it("opens a family's pad, as a browser saves it and as a file has it", () => {
  const { format, data } = read('browser/pad-format-3');
  const saved = readSavedPad(data, format);
  expect(saved).toMatchObject(data);
  expect(sheetOf(saved.pad)).toMatchObject({ over: true, leaders: [2] });
  expect(readPadFile(readFileSync('fixtures/score-pad/format-2.json'))).toEqual([saved.pad]);
  expect(JSON.parse(makePadFile([saved.pad]))).toMatchObject(read('score-pad/format-2'));
});
