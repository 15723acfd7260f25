import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { findBot } from '../bots/index.ts';
import { seededRandom } from '../core/random.ts';
import { replay } from '../core/record.ts';
import { findGame, GAME_IDS } from '../games/index.ts';
import { tryDeal } from './choose.ts';
import { CHOSEN } from './chosen.ts';
import { compareDaily, partingsFrom } from './compare.ts';
import { candidateDeal, dailyDeal } from './deal.ts';
import { DAILY_GAMES } from './games.ts';
import { compareOutcomes, outcomeOf } from './result.ts';
import { replayRound } from './round.ts';
import { dailyRound } from './testing/rounds.ts';

const DATE = '2027-03-05';
const MARCH = Array.from({ length: 31 }, (_, before) => `2027-03-${`${before + 1}`.padStart(2, '0')}`);

test('the deals that have been released never change', () => {
  const released = GAME_IDS.map((id) => [CHOSEN[id].slice(0, 36), DAILY_GAMES[id], dailyDeal(id, DATE)]);
  expect(createHash('sha256').update(JSON.stringify(released)).digest('hex').slice(0, 12)).toBe('62aea4c44b28');
});

test('skill gains more on the chosen deals than on others, in tries that did not choose them', () => {
  const gainOn = (deals) => deals.reduce((sum, deal) => sum + tryDeal('sixes', deal, 8, seededRandom('test')).gain, 0);
  const chosen = gainOn(MARCH.map((date) => dailyDeal('sixes', date)));
  expect(chosen / 31).toBeGreaterThan(1 + gainOn(MARCH.map((_, day) => candidateDeal('sixes', 3, day, 99))) / 31);
});

describe.each(GAME_IDS)('%s', (id) => {
  const game = findGame(id);

  test('every date has a deal of its own, even before and after the list', () => {
    const dates = [...MARCH, '2028-02-29', '1999-12-31', '2071-01-01'];
    expect(new Set(dates.map((date) => dailyDeal(id, date)[0].at(-1))).size).toBe(dates.length);
  });

  test('moves give their round with no bot, and are refused unless they are all of one', () => {
    const round = dailyRound(id, DATE, 'random');
    const deal = dailyDeal(id, DATE);
    expect(replayRound(id, deal, round.moves)).toEqual(round);
    expect(replay(game, round.record).board).toMatchObject({ over: true, rounds: 1 });
    expect(() => replayRound(id, deal, round.moves.slice(0, -1))).toThrow('stop before');
    expect(() => replayRound(id, deal, [...round.moves, round.moves[0]])).toThrow('go on after');
    expect(() => replayRound(id, deal, [deal[0].at(-1), ...round.moves])).toThrow('waiting for seat');
    expect(() => replayRound(id, dailyDeal(id, '2027-03-06'), round.moves)).toThrow();
  });

  test('a bot never parts from its own play, and parts from another’s where their rounds do', () => {
    const strong = findBot(game, 'strong');
    for (const date of MARCH.slice(0, 6)) {
      const [own, other] = ['strong', 'random'].map((bot) => dailyRound(id, date, bot).record);
      expect(partingsFrom(game, own, strong).partings).toEqual([]);
      const { partings } = partingsFrom(game, other, strong);
      const index = other.log.findIndex((entry, at) => entry !== own.log[at]);
      const first = index < 0 ? undefined : { index, move: other.log[index].slice(2), expert: own.log[index].slice(2) };
      expect(partings[0]).toEqual(first);
    }
  });
});

test('laying the same cards in another order is no parting', () => {
  const game = findGame('ten-pennies');
  const { record } = MARCH.map((date) => dailyRound(game.id, date, 'strong')).find(({ moves }) =>
    /,0 meld [^,]*\/.*,0 layoff[^,]*,0 layoff/.test(moves.join()),
  );
  const log = record.log.slice();
  const at = log.findIndex((entry, place) => entry.startsWith('0 layoff') && log[place + 1].startsWith('0 layoff'));
  log.splice(at, 2, log[at + 1], log[at]);
  expect(log).not.toEqual(record.log);
  expect(partingsFrom(game, { ...record, log }, findBot(game, 'strong')).partings).toEqual([]);
});

test('whoever plays as expert does gets its result, and never parts from it', () => {
  const { moves, outcome } = dailyRound('sixes', DATE, 'expert:5');
  expect(compareDaily({ game: 'sixes', date: DATE, moves }, 'expert:5')).toMatchObject({
    outcome,
    moves,
    partings: [],
  });
});

test('outcomes rank by the game’s own direction, and then by cards left', () => {
  const board = { scores: [10, 25, 10, 0], handSizes: [2, 3, 1, 0] };
  expect(outcomeOf('ten-pennies', board)).toEqual({ score: 10, cardsLeft: 2, place: 2 });
  expect(outcomeOf('sixes', { ...board, scores: [9, 25, 10, 0] }).place).toBe(3);
  const outcomes = [
    [9, 2],
    [12, 0],
    [9, 1],
  ].map(([score, cardsLeft]) => ({ score, cardsLeft, place: 1 }));
  const order = (id) => outcomes.toSorted((a, b) => compareOutcomes(id, a, b)).map((each) => outcomes.indexOf(each));
  expect([order('sixes'), order('ten-pennies')]).toEqual([
    [1, 2, 0],
    [2, 0, 1],
  ]);
});
