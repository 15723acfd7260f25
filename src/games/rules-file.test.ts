import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findGame, GAME_IDS } from './index.ts';
import { makeRulesFile, readRulesFile } from './rules-file.ts';

const file = { kind: 'potluck-rules', format: 1, game: 'sixes', name: 'Ours', rules: { chips: 3 } };

test.each(GAME_IDS)('every rule of %s, and any name, comes back from a file', (game) => {
  for (const rules of [{}, findGame(game).resolveRules(4, {})]) {
    const set = { name: 'Әже’s "best" }', rules };
    expect(readRulesFile(JSON.parse(makeRulesFile(game, set)), game)).toEqual(set);
  }
});

test('a file of format 1 opens', () => {
  const saved = JSON.parse(readFileSync('fixtures/rules/format-1.json', 'utf8'));
  expect(readRulesFile(saved, 'ten-pennies')).toEqual({
    name: 'Gran’s',
    rules: { buys: 7, turnDraws: 2, contracts: [[3, 3], [4], [5]], points: { JK: 25 } },
  });
});

test('bare rules are read too', () => {
  expect(readRulesFile({ opener: 5 }, 'sixes')).toEqual({ name: '', rules: { opener: '5' } });
});

test.each([
  [{ ...file, game: 'ten-pennies' }, 'other-game', 'These rules are for Ten Pennies, not Sixes'],
  [{ ...file, game: 'whist' }, 'unknown-game', '"whist"'],
  [{ ...file, format: 2 }, 'rules-format', 'format 2'],
  [{ ...file, kind: 'potluck-pad' }, 'bad-rules', 'not a file of house rules'],
  [{ ...file, rules: undefined, rule: {} }, 'bad-rules', 'not a file of house rules'],
  [{ ...file, rules: { trumps: true } }, 'unknown-rule', '"trumps"'],
  [{ ...file, rules: { chips: 0 } }, 'bad-rule', '"chips"'],
  [[file], 'bad-rules', 'a JSON object'],
])('%j is refused', (value, code, words) => {
  const refused = expect.objectContaining({ code, message: expect.stringContaining(words) });
  expect(() => readRulesFile(value, 'sixes')).toThrow(refused);
});
