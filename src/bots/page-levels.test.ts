import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { scenario } from '../games/testing/stacked.ts';
import { think } from './index.ts';
import { BOT_LEVELS, botOfLevel, levelOfBot, parseBotName } from './levels.ts';
import { playGame, tally } from './testing/games.ts';

const TABLES = {
  sixes: [3, 5, 8].flatMap((players) => [0, 1, 2, 3, 4].map((seed) => ({ players, seed }))),
  'ten-pennies': [2, 4].map((players) => ({ players, seed: 0 })),
};

function fingerprint(id, bot) {
  const logs = TABLES[id].map((table) => playGame({ id, bots: [bot], ...table }).record.log);
  return createHash('sha256').update(JSON.stringify(logs)).digest('hex').slice(0, 16);
}

// Programs measure themselves against these bots. The fingerprints are of games played at commit 4b9bb77.
it.each([
  ['sixes', 'random', '097eb4000da833ad'],
  ['sixes', 'casual', '279faa3221ae614b'],
  ['sixes', 'strong', 'fff79f90b4b250cd'],
  ['ten-pennies', 'random', '697d212a2532ed6c'],
  ['ten-pennies', 'casual', '1070a386814b10fb'],
  ['ten-pennies', 'strong', 'd723de9b65be97a6'],
])('in standard %s, %s always plays the same games', (id, bot, expected) => {
  expect(fingerprint(id, bot)).toBe(expected);
});

it.each(['casual', 'strong'])("in Ten Pennies the page's %s is the library's", (level) => {
  expect(fingerprint('ten-pennies', botOfLevel(level))).toBe(fingerprint('ten-pennies', level));
});

it.each(BOT_LEVELS)("finds the level %s from the page's bot, and from the library's", (level) => {
  expect([levelOfBot(botOfLevel(level)), levelOfBot(level)]).toEqual([level, level]);
  expect(parseBotName(botOfLevel(level)).level).toBe(level);
});

it('knows no level for other names', () => {
  expect(['expert:200', 'expert:page', 'constructor'].map(levelOfBot)).toEqual([undefined, undefined, undefined]);
  expect(() => parseBotName('random:page')).toThrow('Only expert takes a budget');
  expect(() => parseBotName('expert:page')).toThrow('a whole number');
});

it("in Sixes, each of the page's levels is clearly harder to beat than the one below", () => {
  const games = 800;
  // The library's `strong` stands in for `expert`, which is stronger still, and slower.
  const wins = ['random', botOfLevel('casual'), botOfLevel('strong'), 'strong'].map((bot) => {
    const bots = ['casual', bot, bot, bot, bot];
    let seed = 0;
    const won = tally(games, () => playGame({ id: 'sixes', players: 5, bots, seed: seed++ }).board.winners.includes(0));
    return (100 * won.get(true)) / games;
  });
  for (let step = 1; step < wins.length; step++) expect(wins[step - 1] - wins[step]).toBeGreaterThan(5);
});

it("the page's weaker levels make a beginner's mistake: they open a suit in which they hold nothing else", () => {
  const view = scenario('sixes', 5).deal(['6D', '6C 5D AD AH 2H KH 2D 3D']).play('0 play 6D').view(1);
  const opens = (bot) => Array.from({ length: 100 }, (_, seed) => think({ bot, view, seed: `${seed}` }));
  const [casual, strong, plain] = [botOfLevel('casual'), botOfLevel('strong'), 'casual'].map(
    (bot) => opens(bot).filter((move) => move === 'play 6C').length,
  );
  expect(plain).toBe(0);
  expect(strong).toBeGreaterThan(15);
  expect(casual).toBeGreaterThan(strong + 25);
});
