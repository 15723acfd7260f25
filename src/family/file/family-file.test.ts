import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standingsCsv } from '../standings-csv.ts';
import { openFamilyFile } from './family-file.ts';
import { FILE_LIMITS } from './format.ts';

const TEXT = readFileSync(new URL('../../../fixtures/families/format-1.json', import.meta.url), 'utf8');
const { games: GAMES, ...HEAD } = JSON.parse(TEXT);

const open = (text, size = 65_536) =>
  openFamilyFile(async function* () {
    const bytes = Buffer.from(text);
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  });

async function piecesOf(file, from = 0) {
  const pieces = [];
  for await (const piece of file.pieces(from)) pieces.push(piece);
  return pieces;
}

test.each([1, 7, 65_536])('any layout is read, in chunks of %i bytes', async (size) => {
  const games = [{ text: '"],\\', games: ['Әже 🃏'] }, GAMES[0]];
  const head = { ...HEAD, name: 'games' };
  for (const text of [
    JSON.stringify({ ...head, games }),
    `\uFEFF${JSON.stringify({ games, ...head }, null, '\t')}\r\n`,
  ]) {
    const file = await open(text, size);
    expect([file.head, file.games, await piecesOf(file)]).toEqual([head, 2, [{ from: 0, games }]]);
  }
  expect(await piecesOf(await open(JSON.stringify({ ...HEAD, games: [] }, null, 1), size))).toEqual([]);
});

test('pieces are small, and start where the server has got to', async () => {
  const games = [...Array(250).fill({}), ...Array(3).fill({ log: 'x'.repeat(0.6 * FILE_LIMITS.pieceLength) })];
  const pieces = await piecesOf(await open(JSON.stringify({ ...HEAD, games })), 10);
  expect(pieces.map(({ from, games }) => `${from}+${games.length}`)).toEqual(['10+200', '210+41', '251+1', '252+1']);
});

test.each([
  ['nothing', '', 'not-a-family-file'],
  ['a table', 'name,won\r\nAda,1', 'not-a-family-file'],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 'not-a-family-file'],
  ['half a file', TEXT.slice(0, -4), 'family-file-cut'],
  ['two files', TEXT + TEXT, 'bad-family-file'],
  ['no games', JSON.stringify(HEAD), 'bad-family-file'],
  ['deep lists', `{"games":${'['.repeat(99)}`, 'bad-family-file'],
  ['a huge game', `{"games":["${'x'.repeat(FILE_LIMITS.largestPart)}`, 'bad-family-file'],
  ['too many games', `{"games":[${'{},'.repeat(FILE_LIMITS.games + 1)}`, 'too-many-games'],
])('%s is refused before anything is sent', async (_, text, code) => {
  await expect(open(text)).rejects.toMatchObject({ code });
});

test("standings keep names as text, and write decimals as the spreadsheet's region does", () => {
  const standing = { game: 'sixes', name: '=1+1', played: 3, won: 1.5, averageScore: -10 / 3, penniesWon: null };
  const rowWith = (separator) => standingsCsv([standing], String, separator).split('\r\n')[1];
  expect(rowWith(',')).toMatch(/^"sixes","'=1\+1",3,1\.5,-3\.33,,/);
  expect(rowWith(';')).toMatch(/^"sixes";"'=1\+1";3;1,5;-3,33;;/);
});
