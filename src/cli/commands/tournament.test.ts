import { expect, test } from 'vitest';
import { replay } from '../../index.ts';
import { inProject, potluck, potluckJson, recordsIn, scratch } from '../testing/potluck.ts';

test('every bot has every seat of each deal, and the figures do not depend on --jobs', async () => {
  const cwd = scratch();
  const args = 'arena sixes --bots random,casual,strong --games 58 --seed 1 --rules {"chips":2,"endAtOnce":true}';
  const [{ json }, threaded] = await Promise.all([
    potluckJson(`${args} --jobs 1 --records .`, { cwd }),
    potluckJson(`${args} --jobs 3`),
  ]);
  expect(json).toMatchObject({ games: 60, deals: 20, players: 5, bots: ['random', 'casual', 'strong'] });
  expect({ ...threaded.json, seconds: 0 }).toEqual({ ...json, seconds: 0 });

  const records = recordsIn(cwd);
  const botIn = (record, seat) => record.names[seat].split(' ')[0];
  const hands = records.flatMap((record) => record.names.map((name) => `${name} ${record.log[0]}`));
  expect([new Set(hands).size, new Set(records.map(({ log }) => log[0])).size]).toEqual([3 * 5 * 20, 20]);
  const wins = { random: 0, casual: 0, strong: 0 };
  for (const record of records) {
    const { winners } = replay(record);
    for (const seat of winners) wins[botIn(record, seat)] += 1 / winners.length;
  }
  for (const row of json.ratings)
    expect([row.wins, row.winRate * 100]).toEqual(Array(2).fill(expect.closeTo(wins[row.bot])));
});

test('an exec: bot is rated with the rest, and one that never wins has a line', async () => {
  const bots = 'random,exec:python3 examples/bot.py,strong';
  const args = ['arena', 'ten-pennies', '--bots', bots, '--games', '6', '--seed', '1', '--preset', 'quick'];
  const { status, stdout } = await potluck(args, { cwd: inProject('') });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +random +-\d+ +-\d+ to [-+]\d+ +0\.0%/m);
  expect(stdout).toContain('random won no game');
  expect(stdout).toContain('#2 is exec:python3 examples/bot.py');
});

test.each([
  ['--bots casual', '2 to 32 bots'],
  ['--bots casual,strnog', 'There is no bot "strnog"'],
  ['--bots casual,strong --against random', 'cannot be used with'],
  ['--against random', "Required option '--bot <a>' not specified"],
])('%s is a wrong call', async (args, message) => {
  const { status, stderr } = await potluck(`arena sixes ${args}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
