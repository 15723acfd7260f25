import { describe, expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../core/random.ts';
import { fraction } from '../pick.ts';
import { TournamentResults } from './ratings.ts';
import { mostSeats, playersAt, tablesOf } from './seating.ts';

const upTo = (count) => [...Array(count).keys()];

test('on each deal every bot has every seat once, at tables as mixed as they can be', () => {
  for (let bots = 2; bots <= 9; bots++) {
    for (let seats = 2; seats <= 8; seats++) {
      const tournament = { bots, seats, seed: 's' };
      const tables = tablesOf(tournament, bots * seats);
      for (const seat of upTo(seats)) expect(tables.map((table) => table[seat]).sort()).toEqual(upTo(bots));
      for (const table of tables) {
        const players = playersAt(table, bots);
        expect(new Set(table).size).toBe(Math.min(bots, seats));
        expect(new Set(players).size).toBe(seats);
        expect(players.map((player) => player % bots)).toEqual(table);
        expect(Math.max(...players)).toBeLessThan(bots * mostSeats(tournament));
      }
    }
  }
});

/** `winnerAt(deal)` gives a function from a table to its winning seat. */
function ratingsOf(tournament, deals, winnerAt, reorder = (games) => games) {
  const results = new TournamentResults(tournament, deals);
  const winners = upTo(deals).flatMap((deal) => tablesOf(tournament, deal).map(winnerAt(deal)));
  for (const [index, seat] of reorder([...winners.entries()])) results.add(index, [seat]);
  return results.ratings();
}

const bestSeat = (scores) => scores.indexOf(Math.max(...scores));
const widthOf = ({ interval: [low, high] }) => high - low;

test("two bots' lead is Elo's for their odds, in whatever order the games end", () => {
  const tournament = { bots: 2, seats: 2, seed: 's' };
  const tenToOne = (deal) => (table) => table.indexOf(deal % 11 === 0 ? 0 : 1);
  const ratings = ratingsOf(tournament, 1100, tenToOne);
  expect(ratings.map(({ bot, wins }) => [bot, wins])).toEqual([
    [1, 2000],
    [0, 200],
  ]);
  expect(ratings[0].leads[0].lead).toBeCloseTo(400, 0);
  expect(ratings[0].rating - ratings[1].rating).toBeCloseTo(ratings[0].leads[0].lead);
  expect(ratingsOf(tournament, 1100, tenToOne, (games) => shuffle(games, seededRandom('order')))).toEqual(ratings);
});

test('deals that the cards decide narrow the interval, and deals that suit one bot widen it', () => {
  const tournament = { bots: 4, seats: 4, seed: 's' };
  const random = seededRandom('pairing');
  const width = (winnerAt) => widthOf(ratingsOf(tournament, 400, winnerAt)[0]);
  const independent = width(() => () => random.below(4));
  expect(width((deal) => () => deal % 4) / independent).toBeLessThan(0.2);
  expect(width((deal) => (table) => table.indexOf(deal % 4)) / independent).toBeCloseTo(2, 0);
});

test.each([
  [2, 2, 1],
  [3, 2, 200],
  [8, 2, 2000],
  [32, 3, 5],
])('%i bots at %i seats on %i deals are rated in order when the better always wins', (bots, seats, deals) => {
  const ratings = ratingsOf({ bots, seats, seed: 's' }, deals, () => bestSeat);
  for (const { rating, interval } of ratings) {
    expect([rating, ...interval].every(Number.isFinite)).toBe(true);
    expect(interval[0] < rating && rating < interval[1]).toBe(true);
  }
  if (deals > 100) expect(ratings.map(({ bot }) => bot)).toEqual(upTo(bots).reverse());
  expect(widthOf(ratings.find(({ wins }) => wins === 0))).toBeGreaterThan(400);
});

test('a bot that never wins leaves the others as well known as they were', () => {
  const random = seededRandom('never');
  const anyBut0 = () => (table) => bestSeat(table.map((bot) => (bot === 0 ? -1 : fraction(random))));
  const [first, , last] = ratingsOf({ bots: 3, seats: 3, seed: 's' }, 400, anyBut0);
  expect(last).toMatchObject({ bot: 0, wins: 0 });
  expect(last.interval[1]).toBeLessThan(-500);
  expect(widthOf(first)).toBeLessThan(25);
});

describe('the intervals hold the true ratings and leads about 95 times in 100', () => {
  // Adding Gumbel's noise to each log strength, and taking the largest, wins in exact proportion to strength.
  const luck = (random) => -Math.log(-Math.log(fraction(random) + 2 ** -31));
  /** Each says whose luck on the deal a seat has in one game, or null for luck of its own. */
  const KINDS = {
    independent: () => null,
    'mostly decided by the cards': (random, table) => (random.below(5) > 0 ? upTo(table.length) : null),
    'on deals that suit some bots': (random, table, bots) => (random.below(2) > 0 ? playersAt(table, bots) : null),
  };

  test.each(Object.keys(KINDS))('for games that are %s', (kind) => {
    for (const [strengths, seats, deals] of [
      [[1, 1], 3, 5],
      [[3, 2, 0.3], 5, 60],
      [[4, 2, 1, 1], 2, 40],
    ]) {
      const bots = strengths.length;
      const random = seededRandom(kind, bots);
      const mean = strengths.reduce((sum, strength) => sum + strength) / bots;
      const truth = strengths.map((strength) => 400 * Math.log10(strength / mean));
      const held = { ratings: [], leads: [] };
      for (let trial = 0; trial < 250; trial++) {
        const ratings = ratingsOf({ bots, seats, seed: `${trial}` }, deals, () => {
          const dealt = upTo(bots + seats).map(() => luck(random));
          return (table) => {
            const whose = KINDS[kind](random, table, bots);
            return bestSeat(
              table.map((bot, seat) => Math.log(strengths[bot]) + (dealt[whose?.[seat]] ?? luck(random))),
            );
          };
        });
        const holds = ([low, high], value) => low <= value && value <= high;
        for (const { bot, interval, leads } of ratings) {
          held.ratings.push(holds(interval, truth[bot]));
          for (const lead of leads) held.leads.push(holds(lead.interval, truth[bot] - truth[lead.bot]));
        }
      }
      for (const trials of Object.values(held)) {
        const share = trials.filter(Boolean).length / trials.length;
        expect(share).toBeGreaterThan(0.925);
        if (deals > 10) expect(share).toBeLessThan(0.98);
      }
    }
  });
});
