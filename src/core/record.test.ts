import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findGame } from '../games/index.ts';
import { openRecord } from '../games/open-record.ts';
import { replay } from './record.ts';
import { makeRecordText } from './record-text.ts';

const example = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/records/${name}.json`, import.meta.url), 'utf8'));
const sixes = example('sixes-unfinished');
const stateOf = (source) => {
  const record = openRecord(source);
  return replay(findGame(record.game), record);
};

test.each([
  ['a list', [], 'bad-record', 'not a list'],
  ['no log', { ...sixes, log: undefined }, 'bad-record', 'no "log"'],
  ['a log that is text', { ...sixes, log: '0 pass' }, 'bad-record', 'list of entries'],
  ['a later format', { ...sixes, format: 2 }, 'unknown-format', 'format 2'],
  ['a format in quotes', { ...sixes, format: '1' }, 'bad-record', '"format" must be a number without quotes'],
  ['players in quotes', { ...sixes, players: '5' }, 'bad-record', '"players" must be a number without quotes'],
  ['too many players', { ...sixes, players: 9 }, 'bad-players', '3 to 8'],
  ['an unknown game', { ...sixes, game: 'poker' }, 'unknown-game', '"poker"'],
  ['an unknown house rule', { ...sixes, rules: { chps: 3 } }, 'unknown-rule', 'Did you mean "chips"?'],
  ['house rules under another name', { ...sixes, houseRules: { chips: 3 } }, 'bad-record', 'not "houseRules"'],
  ['too few names', { ...sixes, names: ['Ann'] }, 'bad-record', '5 names'],
])('refuses %s, outside the log', (_, record, code, words) => {
  expect(() => stateOf(record)).toThrow(
    expect.objectContaining({ code, entry: null, message: expect.stringContaining(words) }),
  );
});

test.each([
  [7, 'bad-entry'],
  ['shuffle', 'bad-entry'],
  ['0 play 6X', 'bad-card'],
  ['0 sing', 'bad-move'],
  ['9 pass', 'bad-seat'],
  [sixes.log[0], 'chance-not-due'],
])('names the entry %j, counting blank ones', (entry, code) => {
  expect(() => stateOf({ ...sixes, log: [sixes.log[0], '', entry] })).toThrow(
    expect.objectContaining({ code, entry: 3 }),
  );
});

test('a record as a person types it gives the same game', () => {
  const clean = example('ten-pennies-house-rules');
  const typed = (entry) =>
    entry
      .replace(/\bT([CDHS])\b/g, '10$1')
      .replace(/\bJK\b/g, 'Joker')
      .replace(/H\b/g, '♥\uFE0F')
      .replace(/S\b/g, '♤')
      .replaceAll(' / ', '/')
      .replaceAll(' ', ' \u00A0\t')
      .replace(/[a-z]+|[A-Z]+/g, (word) => (word === word.toLowerCase() ? word.toUpperCase() : word.toLowerCase()));
  const log = clean.log.flatMap((entry) => [` ${typed(entry)} `, ' ']);
  expect(stateOf({ ...clean, game: 'Ten Pennies', note: 'Christmas', log })).toEqual(stateOf(clean));
});

test('the text of a record has an entry a line, and reads back the same', () => {
  const record = openRecord({ ...sixes, names: ['"', '\\', 'Zoë', '', '\n'], proof: { any: ['thing'] } });
  const text = makeRecordText(record);
  expect(text.split('\n').slice(1, 3)).toEqual(record.log.slice(0, 2).map((entry) => `"${entry}",`));
  expect(openRecord(text)).toEqual(record);
});
