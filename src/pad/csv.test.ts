import { expect, it } from 'vitest';
import { makeCsv, separatorFor } from './csv.ts';
import { sheetOf } from './sheet.ts';
import { buy, hands, lead, out, padOf, pass } from './testing/pads.ts';

const csvOf = (pad, separator = ',') => makeCsv(pad, sheetOf(pad), (column) => column, separator);

it('writes Ten Pennies with a byte order mark, accents intact, and the pot in the last round', () => {
  expect(csvOf(padOf('ten-pennies', 2, [buy(1), hands('K 3', '')], { contracts: [[3]] })).split('\r\n')).toEqual([
    '\uFEFF"round","player","dealer","out","buys","cardsLeft","points","total","paid","won"',
    '1,"Amina",1,0,0,2,15,15,2,0',
    '1,"José",0,1,1,0,0,0,1,3',
    '',
  ]);
});

it('writes Sixes, the round in play included', () => {
  const rows = csvOf(padOf('sixes', 3, [lead(2), pass(1), out(2), pass(2)]), ';').split('\r\n');
  expect(rows.filter((row) => row.includes('Әлия'))).toEqual(['1;"Әлия";0;1;0;0;1;11', '2;"Әлия";1;;1;1;0;10']);
});

it.each([
  ['=1+1', `"'=1+1"`],
  ['+34 Ana', `"'+34 Ana"`],
  ['-A1', `"'-A1"`],
  ['@SUM(1)', `"'@SUM(1)"`],
  [' =1', `"' =1"`],
  ['＝1', `"'＝1"`],
  ['a;=1+1;', `"a;'=1+1;"`],
  ['Ann "Ace", Jr', '"Ann ""Ace"", Jr"'],
  ['007', `"'007"`],
  ['1/2', `"'1/2"`],
  ['1e5', `"'1e5"`],
  ['Mary-Jo 2', '"Mary-Jo 2"'],
])('keeps the name %s as text', (name, cell) => {
  const [, row] = csvOf({ ...padOf('ten-pennies', 2), names: [name, 'Tom'] }).split('\r\n');
  expect(row).toBe(`1,${cell},1,,0,,,0,0,0`);
});

it('separates with semicolons where a comma is the decimal mark', () => {
  expect(['en-US', 'es-ES', 'es-MX', 'kk-KZ'].map(separatorFor)).toEqual([',', ';', ',', ';']);
});
