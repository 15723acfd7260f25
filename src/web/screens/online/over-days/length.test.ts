import { expect, test } from 'vitest';
import { findBot } from '../../../../bots/index.ts';
import { eachSeat } from '../../../../core/game.ts';
import { Match } from '../../../../core/match.ts';
import { seededRandom } from '../../../../core/random.ts';
import { findGame } from '../../../../games/index.ts';
import { stubStorage } from '../../../testing/browser-globals.ts';

stubStorage();
const { GAME_PARTS } = await import('../../../app/games.ts');
(await import('../../game-parts.ts')).provideGames(GAME_PARTS);
const { describeLength, explainLength, shortGameFor, turnsEach } = await import('./length.ts');

const GAMES = 15;

function measuredTurnsEach({ game: id, players, rules }) {
  const game = findGame(id);
  let turns = 0;
  const report = ({ type }) => {
    if (type === 'played' || type === 'discarded') turns++;
  };
  for (let seed = 0; seed < GAMES; seed++) {
    const match = new Match(game, game.start(players, game.resolveRules(players, rules)), `${seed}`, null, { report });
    match.playBots(eachSeat(players, findBot(game, 'casual')), seededRandom(seed));
  }
  return turns / GAMES / players;
}

test.each([
  ['ten-pennies', 2],
  ['ten-pennies', 4],
  ['ten-pennies', 8],
  ['sixes', 3],
  ['sixes', 8],
])('the turns of %s for %i, standard and short, are within a quarter of what bots take', (game, players) => {
  const standard = { game, players, rules: {}, people: players, overDays: true };
  const short = { ...standard, rules: shortGameFor(standard) };
  for (const table of [standard, short]) {
    expect(Math.abs(turnsEach(table) / measuredTurnsEach(table) - 1)).toBeLessThan(0.25);
  }
  expect(shortGameFor(short)).toBeNull();
});

test('the estimate says what it assumes, and counts no wait for bots', () => {
  const table = { game: 'ten-pennies', players: 4, rules: {}, people: 4, overDays: true };
  expect(explainLength(table)).toMatch(/about 90 turns each.*about 9.weeks if a turn waits 4 hours.*about 12.months/);
  expect(describeLength({ ...table, people: 2 })).toMatch(/^about 4.weeks$/);
});
