import { expect, test } from 'vitest';
import { findGame, GAME_IDS } from '../../../games/index.ts';
import { GAME_PARTS } from '../../app/games.ts';
import { t } from '../../messages/rule-names/index.ts';
import { provideGames } from '../game-parts.ts';
import { differences, presetOf, presetsOf, tryRules } from './chosen-rules.ts';
import { describeRules, explainSetUp } from './describe.ts';
import { describeDuration } from './duration.ts';
import { nameRules } from './name-rules.ts';
import { countMoves } from './testing/bots-games.ts';

provideGames(GAME_PARTS);

const PRESETS = GAME_IDS.flatMap((game) => presetsOf(game).map(({ id, rules }) => [game, id, rules]));

test.each(PRESETS)('%s: the preset %s is known again from its full rules, and has a name', (game, id, rules) => {
  const whole = tryRules(game, 4, rules);
  expect(presetOf(game, 4, whole)).toBe(id);
  expect(differences(game, 4, whole)).toEqual(rules);
  expect(t.presets).toHaveProperty(id);
  expect(nameRules(game, 4, whole)).toBe(t.presets[id]);
});

test('rules near a preset are named after it', () => {
  const rules = { ...findGame('ten-pennies').presets[0].rules, restocks: 1 };
  expect(presetOf('ten-pennies', 4, rules)).toBeNull();
  expect(nameRules('ten-pennies', 4, rules)).toBe('Quick, with changes');
  expect(nameRules('sixes', 5, { chips: 12 })).toBe('Standard, with changes');
});

test('what follows from the players or the contracts is not counted as chosen', () => {
  const whole = tryRules('ten-pennies', 6, { contracts: [[5], [7]] });
  expect(differences('ten-pennies', 6, whole)).toEqual({ contracts: [[5], [7]] });
  expect(differences('ten-pennies', 2, whole)).toEqual({ contracts: [[5], [7]], decks: 3 });
});

test('rules in plain words', () => {
  expect(
    describeRules('ten-pennies', { buys: 1, contracts: [[3, 3], [4]], acesAndTwosWildFrom: null, restocks: 1 }),
  ).toEqual([
    'Everyone has 1 buy for the whole game.',
    '2 rounds, with sets of 3 + 3, 4.',
    'Aces are never wild.',
    'The discards are reshuffled at most once a round.',
  ]);
  expect(describeRules('ten-pennies', { points: tryRules('ten-pennies', 4, {}).points })).toEqual([
    'Points: 5 for 3 4 5 6 7 8 9; 10 for 10 J Q K; 20 for A 2; 50 for joker.',
  ]);
});

test.each([
  [9, {}, 'This game is for 2 to 8 players.'],
  [8, { decks: 1 }, 'Dealing to 8 players takes 89 cards, but the pack has 54. Add a deck.'],
  [4, { contracts: [[9]], wildLimits: [1] }, 'The pack cannot supply round 1’s contract.'],
  [4, { contracts: [[4, 4, 4, 4]], buys: 0 }, 'a hand never holds more than 12 cards'],
  [
    4,
    { contracts: [[4, 4, 4, 4, 4, 4]], decks: 1, turnDraws: 2 },
    'with so few cards, a hand never holds more than 21',
  ],
  [4, { handSize: 9 }, 'no house rule “handSize”. It may come from a newer version.'],
  [4, { buy: 9 }, 'no house rule “buy”. The nearest is “buys”.'],
  [4, { wildLimits: [1] }, 'Rounds: 7; limits: 1.'],
  [4, { restocks: 10 }, '“Reshuffles in a round” has a value'],
])('%i players with %j are told why not', (players, rules, words) => {
  expect(explainSetUp('ten-pennies', tryRules('ten-pennies', players, rules))).toContain(words);
});

test.each(PRESETS)('%s, %s: the estimate of its length is within half again of real games', (game, _, chosen) => {
  for (const players of [3, 5, 8]) {
    const rules = tryRules(game, players, chosen);
    const { rounds, moves } = GAME_PARTS[game].length(players, rules);
    const ratio = (rounds * moves) / countMoves(game, { players, rules }, 20);
    expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.5);
  }
});

test.each([
  ['sixes', { ante: 3 }],
  ['sixes', { mayPass: true }],
  ['sixes', { maxRounds: 2 }],
  ['ten-pennies', { acesAndTwosWildFrom: 1, swapWilds: true, freeDiscard: true }],
  ['ten-pennies', { restocks: 0, turnDraws: 2 }],
])('%s with %j: so is the estimate under other rules', (game, chosen) => {
  const rules = tryRules(game, 4, chosen);
  const { rounds, moves } = GAME_PARTS[game].length(4, rules);
  const ratio = (rounds * moves) / countMoves(game, { players: 4, rules }, 20);
  expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.5);
});

test('lengths are rounded, and people take longer than bots', () => {
  expect([1, 4].map((people) => describeDuration('ten-pennies', 4, {}, people))).toEqual([
    'about 30\u00a0min',
    'about 50\u00a0min',
  ]);
  expect(describeDuration('ten-pennies', 8, {}, 8)).toBe('about 1.5\u00a0h');
});
