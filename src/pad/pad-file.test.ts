import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { makePadFile, readPadFile } from './pad-file.ts';
import { sheetOf } from './sheet.ts';
import { buy, hands, padOf, pass } from './testing/pads.ts';

const saved = readFileSync('fixtures/score-pad/format-1.json', 'utf8');

it('opens a file of format 1', () => {
  const [pennies, sixes] = readPadFile(saved);
  expect(pennies.names).toEqual(['Amina', 'José', 'Әлия']);
  expect(pennies.drafts).toEqual([{ round: 3, entry: hands('7', '', '') }]);
  expect(sheetOf(pennies).ledger).toMatchObject({ scores: [35, 15, 80], pot: 12, buysLeft: [10, 8, 9] });
  expect(sheetOf(sixes)).toMatchObject({ ledger: { scores: [11, 7, 12] }, over: true, leaders: [2] });
});

it.each([
  ['a byte order mark and CRLF', Buffer.from(`\uFEFF${saved.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${saved}`, 'utf16le')],
  ['decomposed accents', saved.normalize('NFD')],
  ['other spellings', saved.replace('["T"', '[10').replace('["JK"', '["joker"').replace('"buy"', '" Buy "')],
  ['numbers in quotes', saved.replace(/"(format|seat|cards)":(\d+)/g, '"$1":"$2"')],
])('reads it the same with %s', (_, content) => {
  expect(readPadFile(content)).toEqual(readPadFile(saved));
});

const fileWith = (change) => makePadFile([padOf('sixes', 3), { ...padOf('ten-pennies', 2), ...change }]);

it.each([
  ['[]', { code: 'not-a-pad' }],
  ['{"kind":"potluck-rules"}', { code: 'wrong-kind', details: { seems: 'rules' } }],
  ['{"format":1,"game":"sixes","players":3,"log":[]}', { code: 'is-a-record' }],
  [saved.replace('"format":1', '"format":3'), { code: 'pad-format', details: { found: '3' } }],
  [saved.slice(0, 200), { code: 'bad-json' }],
  [fileWith({ entries: [buy(0), buy(2)] }), { entry: 2, details: { inGame: 2, field: 'seat', found: '2' } }],
  [fileWith({ entries: [pass(0)] }), { entry: 1, details: { field: 'kind', found: '"pass"' } }],
  [fileWith({ entries: [hands('K')] }), { entry: 1, details: { field: 'hands', players: 2 } }],
  [fileWith({ entries: [hands('K', 'X')] }), { entry: 1, details: { field: 'hands', found: '"X"' } }],
  [fileWith({ entries: [{ kind: 'hands', hands: [[], { points: -5, cards: 1 }] }] }), { details: { field: 'points' } }],
  [fileWith({ entries: Array(20_001).fill(buy(0)) }), { code: 'pad-too-long' }],
  [fileWith({ names: ['Tom'] }), { code: 'bad-players' }],
  [fileWith({ names: ['Tom', ' '] }), { details: { field: 'names' } }],
  [fileWith({ rules: { buy: 3 } }), { code: 'unknown-rule', details: { nearest: 'buys', inGame: 2 } }],
  [fileWith({ started: '01/02/2026' }), { details: { field: 'started' } }],
  [fileWith({ started: '2026-13-45' }), { details: { field: 'started', found: '"2026-13-45"' } }],
  [saved.replace('"entries"', '"entry"'), { entry: null, details: { field: 'entries', found: '' } }],
  [fileWith({ entries: [7] }), { entry: 1, details: { field: 'entries', found: '7' } }],
  [fileWith({ entries: [{ kind: 'buy' }] }), { entry: 1, details: { field: 'seat', found: '' } }],
  [fileWith({ entries: [{ kind: ' Constructor' }] }), { details: { field: 'kind', found: '" Constructor"' } }],
  [fileWith({ drafts: [{ round: 1, entry: buy(0) }] }), { entry: null, details: { field: 'kind', found: '"buy"' } }],
  [saved.replace('[0,1,1]', '[0,1]'), { entry: 3, details: { inGame: 2, field: 'left', players: 3 } }],
  [fileWith({ id: '../x' }), { details: { field: 'id' } }],
])('refuses bad file %#, naming the place and the cause', (content, refusal) => {
  const read = Promise.resolve(content).then(readPadFile);
  return expect(read).rejects.toMatchObject(refusal);
});
