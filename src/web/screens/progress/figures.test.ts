import { expect, test } from 'vitest';
import { TYPICAL_LOSS } from '../../../bots/sixes/typical-loss.ts';
import { findGame } from '../../../games/index.ts';
import { bestScores, lossRate, reviewsIn, runningWins, tally } from './figures.ts';
import { earnedLevel } from './next-level.ts';
import { resultsOf } from './results.ts';

const against = (bot, players = 5) => ({ players, bots: [null, ...Array(players - 1).fill(bot)] });

const summary = (changes = {}) => ({
  game: 'sixes',
  rules: {},
  seats: [0],
  winners: [1],
  scores: [3],
  ...against('casual:page'),
  ...changes,
});

/** Oldest first: W and L are a win and a loss, in lower case with help, and S is a shared win. */
const played = (letters, changes = {}) =>
  [...letters].reverse().map((letter) =>
    summary({
      winners: { W: [0], L: [1], S: [0, 1] }[letter.toUpperCase()],
      helped: letter === letter.toLowerCase(),
      ...changes,
    }),
  );

const results = (...summaries) => resultsOf('sixes', summaries.flat());

test('only games that one person here played to the end count, by whom they were against', () => {
  const leftOut = [{ seats: [0, 1] }, { seats: [] }, { endedEarly: true }, { practice: true }, { scores: null }];
  expect(results(leftOut.map(summary), summary({ game: 'ten-pennies' }))).toEqual([]);
  const tables = [
    against('casual:page'),
    against('expert'),
    { bots: [null, null, 'casual'] },
    { bots: [null, 'strong', 'casual'] },
    { bots: undefined },
  ];
  expect(
    results(tables.map(summary))
      .map(({ opponents }) => opponents)
      .join(),
  ).toBe('casual,expert,people,other,other');
});

test('wins are set against each table’s even share, and help neither makes nor saves a streak', () => {
  expect(tally(results(played('WWWlWwS', against('casual', 4))))).toEqual({
    games: 7,
    helped: 2,
    won: 5.5,
    even: 1.75,
    streak: 2,
    longestStreak: 3,
  });
  expect(runningWins(results(played('L', against('casual', 4)), played('W', against('casual', 8))))).toEqual([
    [0, 0],
    [1, 0.125],
    [1, 0.375],
  ]);
});

test.each([
  ['sixes', 30],
  ['ten-pennies', 10],
])('the best score at %s is of unaided games with the same rules and players', (game, best) => {
  const { resolveRules, presets } = findGame(game);
  const games = [
    { scores: [10] },
    { scores: [30], rules: resolveRules(5, {}) },
    { scores: [0], helped: true },
    { scores: [99], helped: true },
    { scores: [5], rules: presets[0].rules },
    { scores: [7], players: 4 },
  ].map((changes) => summary({ game, ...changes }));
  expect(bestScores(game, resultsOf(game, games)).map(({ score }) => score)).toEqual([best, 5, 7]);
});

const giving = (loss, decisions = 100) => ({ reviewed: { unit: 'percent', decisions, loss } });

test('play is measured by the decision, over the latest five unaided games', () => {
  const games = results(
    played('l', giving(900)),
    played('L', giving(40, 400)),
    played('LLLL', giving(-1, 50)),
    played('W', giving(900)),
  );
  expect(lossRate(reviewsIn(games))).toBe(6);
  expect(lossRate(reviewsIn(results(played('L', giving(-3)))))).toBe(0);
});

test.each([
  ['no games', [], null],
  ['three lucky games', played('WWW'), null],
  ['three wins in five', played('WLWLW'), { next: 'strong', by: 'wins' }],
  ['wins with help', played('wwwwww'), null],
  ['wins among losses with help', played('WlllWlllWlllW'), null],
  ['an even share', played('WLLLLWLLLLWLLLL'), null],
  ['recent wins after a long bad start', played(`${'L'.repeat(40)}WWWWWW`), { next: 'strong' }],
  ['wins at a level since left', [played('L', against('strong:page')), played('WWWWW')], null],
  ['wins at the top', played('WWWWW', against('expert')), null],
  ['unlucky but good play', played('LLLLL', giving(TYPICAL_LOSS.strong)), { next: 'strong', by: 'play' }],
  ['play like the level’s own', played('LLLLL', giving(TYPICAL_LOSS.casual)), null],
  ['too few reviews', played('LLLL', giving(0)), null],
  ['good play under other rules', played('LLLLL', { ...giving(0), rules: { chips: 30 } }), null],
])('the next level after %s', (_, games, earned) => {
  expect(earnedLevel('sixes', results(...games))).toEqual(earned && expect.objectContaining(earned));
});
