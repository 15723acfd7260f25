import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { example, inProject, readJson } from './cli/testing/potluck.ts';
import * as library from './index.ts';

const { builtInBot, Refused, replay, resumeGame, startGame } = library;

function playOut(match, bot = builtInBot('casual', { seed: 1 }), moves = Number.POSITIVE_INFINITY) {
  for (let made = 0; made < moves && !match.over; made++) match.play(bot(match.view()));
  return match;
}

const refusedAs = (code, more) => expect.objectContaining({ name: 'Refused', code, ...more });

test('the library exports exactly this', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Refused',
    'builtInBot',
    'decodeMove',
    'encodeMove',
    'encodeView',
    'replay',
    'resumeGame',
    'sampleGame',
    'startGame',
  ]);
  const match = [
    'check',
    'clone',
    'game',
    'legalMoves',
    'over',
    'play',
    'players',
    'record',
    'result',
    'toMove',
    'view',
  ];
  expect(Object.keys(startGame('sixes')).sort()).toEqual(match);
});

describe.each([
  ['sixes', { players: 4, rules: { chips: 3 } }],
  ['ten-pennies', { players: 3, rules: { contracts: [[3, 3], [4]], duplicates: true } }],
])('%s', (game, options) => {
  const start = (seed = 1) => startGame(game, { ...options, seed });

  test('a whole game replays to its own result', () => {
    const match = playOut(start());
    expect(match).toMatchObject({ game, players: options.players, over: true, toMove: null });
    expect(match.legalMoves()).toEqual([]);
    expect(match.result().winners.length).toBeGreaterThan(0);
    expect(replay(JSON.stringify(match.record()))).toEqual(match.result());
    expect(match.check(game === 'sixes' ? 'pass' : 'buy').code).toBe('game-over');
  });

  test('a seed repeats, also across a save, and no seed does not', () => {
    const whole = playOut(start()).record();
    const half = playOut(start(), undefined, 30).record();
    expect(playOut(resumeGame(half, { seed: 1 })).record()).toEqual(whole);
    expect(start(2).record()).not.toEqual(start().record());
    expect(startGame(game).record()).not.toEqual(startGame(game).record());
  });

  test('what a caller does to views, records, results and refusals stays with the caller', () => {
    const spoil = (value) => {
      if (typeof value !== 'object' || value === null) return;
      for (const key of Object.keys(value)) {
        spoil(value[key]);
        value[key] = 'spoilt';
      }
    };
    const given = structuredClone({ ...options, seed: 1, names: Array(options.players).fill('Ann') });
    const [match, twin] = [startGame(game, given), startGame(game, structuredClone(given))];
    spoil(given);
    const bot = builtInBot('casual', { seed: 1 });
    while (!match.over) {
      for (const handed of [
        match.view(),
        match.record(),
        match.result(),
        match.legalMoves(),
        match.check(`layoff 1 ${match.view().hand[0]}`),
      ])
        spoil(handed);
      expect(match.view()).toEqual(twin.view());
      const move = bot(twin.view());
      for (const each of [match, twin]) each.play(move);
    }
    expect(match.record()).toEqual(twin.record());
  });

  test("a spectator's view has no hand, and a seat must exist", () => {
    const match = start();
    expect(match.view(null)).toEqual({ ...match.view(), seat: null, hand: [] });
    expect(match.view(2).hand).toHaveLength(match.view().handSizes[2]);
    for (const seat of [-1, 9, 0.5, '0']) expect(() => match.view(seat)).toThrow(refusedAs('bad-seat'));
  });

  test.each(['random', 'casual', 'strong', 'expert:20'])('%s plays legally, and only in its turn', (name) => {
    const bot = builtInBot(name);
    const match = playOut(start(), bot, 20);
    expect(match.record().log.length).toBeGreaterThan(20);
    expect(() => bot(match.view((match.toMove + 1) % match.players))).toThrow(refusedAs('not-your-turn'));
  });
});

test('a refused move says why, and changes nothing', () => {
  const match = startGame('sixes', { seed: 1 });
  const before = match.record();
  expect(match.legalMoves()).toEqual(['play 6D']);
  expect(match.check('pass')).toEqual({
    code: 'must-play',
    message: 'You cannot pass while you can play the 6 of diamonds',
    details: { card: '6D' },
  });
  expect(() => match.play('pass')).toThrow(Refused);
  expect(() => match.play(undefined)).toThrow(refusedAs('bad-move'));
  expect(match.check('PLAY 6♦')).toBeNull();
  expect(match.record()).toEqual(before);
});

test('a bad set-up, bot or record is refused with its code', () => {
  expect(() => startGame('poker')).toThrow(refusedAs('unknown-game'));
  expect(() => startGame('sixes', { players: 2 })).toThrow(refusedAs('bad-players'));
  expect(() => startGame('sixes', { rules: { chps: 1 } })).toThrow(refusedAs('unknown-rule'));
  expect(() => startGame('sixes', { preset: 'sevens' })).toThrow(refusedAs('unknown-option'));
  expect(() => resumeGame(startGame('sixes').record(), { sead: 1 })).toThrow(refusedAs('unknown-option'));
  expect(() => builtInBot('expert', { budget: 5 })).toThrow(refusedAs('unknown-option'));
  expect(() => builtInBot('exec:ls')).toThrow(refusedAs('unknown-bot'));
  expect(() => replay(readFileSync(example('bad-ten-pennies-twins')))).toThrow(refusedAs('twins', { entry: 5 }));
});

test('replay deals nothing, where resumeGame does', () => {
  const undealt = { ...readJson(example('sixes')), log: [] };
  expect(replay(undealt).toMove).toBeNull();
  expect(resumeGame(undealt).legalMoves()).toEqual(['play 6D']);
});

test('the example bot has twenty lines, and wins more than its share', () => {
  const file = inProject('examples/sixes-bot.js');
  expect(readFileSync(file, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(20);
  const [, wins, games] = /Won (\d+) of (\d+)/.exec(execFileSync(process.execPath, [file], { encoding: 'utf8' }));
  expect(wins / games).toBeGreaterThan(0.3);
});

test('bundled for a browser, it plays the same game with nothing of Node in reach', async () => {
  const lib = { entry: inProject('src/index.ts'), formats: ['iife'], name: 'potluck' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const script = `${output[0].code}
    const match = potluck.startGame('sixes', { seed: 1 });
    const bot = potluck.builtInBot('casual', { seed: 1 });
    while (!match.over) match.play(bot(match.view()));
    JSON.stringify(match.record());`;
  expect(JSON.parse(runInNewContext(script))).toEqual(playOut(startGame('sixes', { seed: 1 })).record());
});
