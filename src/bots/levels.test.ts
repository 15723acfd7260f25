import { describe, expect, it } from 'vitest';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { makeView } from '../core/view.ts';
import { findGame, GAME_IDS } from '../games/index.ts';
import { randomRules } from '../games/testing/random-rules.ts';
import { findBot, think } from './index.ts';
import { parseBotName } from './levels.ts';
import { misfit, playGame, positionsOf, spread, tally } from './testing/games.ts';

describe('names', () => {
  it.each([
    ['casual', 'casual', 1000],
    [' Strong ', 'strong', 1000],
    ['expert:1', 'expert', 1],
    ['EXPERT: 100000', 'expert', 100_000],
  ])('reads "%s"', (name, level, budget) => expect(parseBotName(name)).toMatchObject({ level, budget }));

  it.each([
    ['exprt', 'Did you mean "expert"?'],
    ['', 'There is no bot ""'],
    ['constructor', 'There is no bot'],
    ['strong:5', 'Only expert takes a budget'],
    ...['', '0', '-1', '1.5', '1e3', '100001', '5:5', 'lots'].map((budget) => [`expert:${budget}`, 'from 1 to 100000']),
  ])('refuses "%s"', (name, message) => expect(() => findBot(findGame('sixes'), name)).toThrow(message));
});

describe.each(GAME_IDS)('%s', (id) => {
  const game = findGame(id);
  const choices = positionsOf(
    { id, players: 4 },
    (state) => game.legalMoves(sightOf(state, state.board.toMove)).length > 1,
  );
  const views = spread(choices, 40).map((state) => makeView(game, state, state.board.toMove));

  it('random picks each legal move equally often', () => {
    const sight = choices
      .map((state) => sightOf(state, state.board.toMove))
      .find((each) => game.legalMoves(each).length > 2);
    const random = seededRandom('even');
    const counts = tally(3000, () => game.makeMove(findBot(game, 'random')(sight, random)));
    expect(misfit(counts, new Map(game.legalMoves(sight).map((move) => [game.makeMove(move), 1])))).toBeLessThan(4);
  });

  it('a share of the budget plays as that budget does', () => {
    const moves = (bot, effort) => views.map((view) => think({ bot, view, seed: 's', effort }));
    expect(moves('expert:400', 0.25)).toEqual(moves('expert:100'));
  });

  it('every level plays legally to the end, at every player count, under random house rules', () => {
    const random = seededRandom('house rules', id);
    const levels = ['expert:10', 'strong', 'casual', 'random'];
    for (let players = game.players.min; players <= game.players.max; players++) {
      for (let seed = 0; seed < 3; seed++) {
        const bots = [...levels.slice((seed + players) % 4), ...levels];
        expect(playGame({ id, players, rules: randomRules(game, players, random), bots, seed }).board.over).toBe(true);
      }
    }
  });
});

it.each([
  [2, { decks: 6, duplicates: true, buys: null, contracts: [[12, 9]], restocks: 0 }],
  [3, { decks: 4, buys: 20, contracts: [[3, 3, 3, 3, 3, 3, 3, 3]], wildLimits: [0], restocks: 0 }],
  [4, { contracts: [[9]], wildLimits: [99], acesAndTwosWildFrom: 1, limitLayoffs: false, points: { K: 1000, JK: 0 } }],
  [4, { decks: 1, buys: 0, contracts: [[4], [3, 3]], restocks: 9 }],
])('Ten Pennies bots cope with far-fetched house rules: %i players, %j', (players, rules) => {
  for (const bots of [
    ['expert:20', 'strong', 'casual'],
    ['casual', 'expert:20'],
    ['random', 'strong'],
  ]) {
    expect(playGame({ id: 'ten-pennies', players, rules, bots }).board.over).toBe(true);
  }
});

// Enough games to catch a level that has broken. docs/programmers/bots.md has the measurements.
it.each([
  ['sixes', 5, 'casual', 'random', 200, 0.35],
  ['sixes', 5, 'strong', 'random', 200, 0.35],
  ['sixes', 5, 'expert:3', 'random', 60, 0.35],
  ['ten-pennies', 2, 'casual', 'random', 20, 0.9],
  ['ten-pennies', 2, 'strong', 'casual', 100, 0.55],
  ['ten-pennies', 2, 'expert:1', 'casual', 30, 0.7],
])('%s for %i: %s beats %s', (id, players, bot, against, games, share) => {
  const bots = [bot, ...Array(players - 1).fill(against)];
  const tables = Array.from({ length: games }, (_, seed) => playGame({ id, players, bots, seed }).board);
  expect(tables.filter(({ winners }) => winners.includes(0)).length / games).toBeGreaterThan(share);
});
