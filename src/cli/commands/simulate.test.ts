import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../index.ts';
import { potluck, potluckJson, recordsIn, scratch, widest } from '../testing/potluck.ts';

async function simulate(args) {
  const folder = join(scratch(), 'new', 'folder');
  const { status, json } = await potluckJson(['simulate', ...args.split(' '), '--records', folder]);
  expect(status).toBe(0);
  const { seconds, ...summary } = json;
  expect(seconds).toBeGreaterThan(0);
  return { summary, records: recordsIn(folder) };
}

const entries = (records, pattern) => records.flatMap(({ log }) => log.filter((entry) => pattern.test(entry))).length;
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each([
  'sixes --bots random,casual,strong,expert:20',
  'ten-pennies --players 3 --bots casual,random,strong --preset quick',
])('the same seed gives the same games whatever --jobs is: %s', async (args) => {
  const alone = await simulate(`${args} --games 7 --seed a --jobs 1`);
  expect(alone.records).toHaveLength(7);
  expect(new Set(alone.records.map(({ log }) => log.join())).size).toBe(7);
  expect(await simulate(`${args} --games 7 --seed a --jobs 3`)).toEqual(alone);
  const unrecorded = await potluckJson(`simulate ${args} --games 7 --seed a`);
  expect(unrecorded.json).toMatchObject(alone.summary);
});

test('without a seed the games are new, and the summary gives the seed that repeats them', async () => {
  const [first, second] = [await simulate('sixes --games 2'), await simulate('sixes --games 2')];
  expect(second.records).not.toEqual(first.records);
  expect(await simulate(`sixes --games 2 --seed ${first.summary.seed}`)).toEqual(first);
});

test.each([
  'sixes --rules {"chips":2}',
  'sixes --rules {"chips":3,"endAtOnce":true}',
  'ten-pennies --rules {"restocks":1}',
])('the summary is true of the records: %s', async (args) => {
  const { summary, records } = await simulate(`${args} --games 20 --seed 1`);
  const results = records.map(replay);
  const bySeat = (count) =>
    results[0].scores.map((_, seat) => expect.closeTo(sum(results.map((result) => count(result, seat)))));
  expect(results.every(({ over }) => over)).toBe(true);
  expect(summary).toMatchObject({
    games: 20,
    rules: records[0].rules,
    moves: entries(records, /^\d/),
    rounds: sum(results.map(({ rounds }) => rounds)),
    fewestRounds: Math.min(...results.map(({ rounds }) => rounds)),
    mostRounds: Math.max(...results.map(({ rounds }) => rounds)),
    wins: bySeat(({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0)),
    meanScores: bySeat(({ scores }, seat) => scores[seat] / 20),
  });
  if (summary.game === 'ten-pennies') {
    expect(summary).toMatchObject({ buys: entries(records, / buy$/), restocks: entries(records, /^restock/) });
    expect(sum(summary.byRound.map(({ buys }) => buys))).toBe(summary.buys);
  } else if (!summary.rules.endAtOnce) expect(summary.passes).toBe(entries(records, / pass$/));
});

test('rounds with nobody out are those that the stories tell', async () => {
  const folder = scratch();
  const { json } = await potluckJson([
    'simulate',
    'ten-pennies',
    '--games',
    '5',
    '--seed',
    '1',
    '--rules',
    '{"restocks":0}',
    '--records',
    folder,
  ]);
  const { stdout } = await potluck(['replay', ...readdirSync(folder)], { cwd: folder });
  expect(json.nobodyOut).toBe(stdout.match(/with nobody out/g).length);
  expect(json.nobodyOut).toBeLessThan(json.rounds);
});

test('--rules overrides --preset, and records spell out every rule', async () => {
  const { records } = await simulate('sixes --games 1 --preset sevens --rules {"chips":5}');
  const usual = { endAtOnce: false, ante: 0, mayPass: false, leadSuit: 'D', maxRounds: null };
  expect(records[0].rules).toEqual({ chips: 5, deck: 52, opener: '7', payForCardsLeft: true, ...usual });
});

test('--records adds to a folder, and replaces nothing', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'sixes-000002.json'), 'mine');
  await potluck('simulate sixes --games 2 --records .', { cwd });
  expect(readdirSync(cwd).sort()).toEqual(['sixes-000002.json', 'sixes-000003.json', 'sixes-000004.json']);
  expect(readFileSync(join(cwd, 'sixes-000002.json'), 'utf8')).toBe('mine');
  const blocked = await potluckJson('simulate sixes --records sixes-000002.json', { cwd });
  expect(blocked).toMatchObject({ status: 1, json: { error: { code: 'cannot-write' } } });
});

test('the summary for people fits 80 columns, and a pipe gets no progress bar', async () => {
  const { status, stdout, stderr } = await potluck('simulate ten-pennies --games 5 --players 8 --seed 1');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/Seat +Bot +Wins.*\n +0 +casual +\d+\.\d%/);
  expect(stdout).toMatch(/Buys .* Nobody out\n +Round 1 /);
  expect(stdout).toMatch(/A game takes 7 rounds and [\d,]+ moves/);
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('a terminal gets a progress bar, which is cleared before the summary', async () => {
  const { stdout } = await potluck('simulate sixes --games 10', { terminal: true });
  expect(stdout).toContain('░  0 of 10 games');
  expect(stdout).toContain('\r\x1b[KSixes, 5 players');
});
