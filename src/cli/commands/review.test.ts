import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { review } from '../../bots/review.ts';
import { resumeGame } from '../../index.ts';
import { example, potluck, potluckJson, readJson, scratch } from '../testing/potluck.ts';

test.each(['sixes', 'ten-pennies-house-rules'])(
  "%s: the coach's review, with each position and a way to try it",
  async (name) => {
    const cwd = scratch();
    const record = readJson(example(name));
    // A blank entry counts, as it does in errors.
    record.log.unshift('');
    writeFileSync(join(cwd, 'game.json'), JSON.stringify(record));
    const { unit, decisions, mistakes } = review({ record, seat: 1 });
    const [{ index, move, better, cost, reason }] = mistakes;

    const { json } = await potluckJson('review game.json --seat 1', { cwd });
    expect(json).toMatchObject({ seat: 1, unit, decisions, mistakes: { length: mistakes.length } });
    expect(json.mistakes[0]).toMatchObject({ entry: index + 1, move, better, cost, reason });
    expect(record.log[json.mistakes[0].entry - 1]).toBe(`1 ${move}`);

    const { stdout } = await potluck('review game.json --seat 1', { cwd });
    const [, hand, chosen] = /Your hand (.*?) (?:Contract .*?)?You chose (.*?) By about/.exec(
      stdout.replace(/\s+/g, ' '),
    );
    const held = resumeGame({ ...record, log: record.log.slice(0, index) }).view(1).hand;
    expect(hand.replaceAll('*', '').split(' ').sort()).toEqual(held.toSorted());
    expect(chosen).toBe(`${move} Better ${better}`);
    expect(stdout.replace(/\s+/g, ' ')).toContain(`Why ${reason.message} Try it`);

    await potluck(/Try it +potluck (.*)/.exec(stdout)[1], { cwd, input: `${better}\n` });
    expect(readdirSync(cwd).sort()).toEqual(['game-2.json', 'game.json']);
    expect(readJson(join(cwd, 'game.json'))).toEqual(record);
    expect(readJson(join(cwd, 'game-2.json')).log.slice(0, index)).toEqual([
      ...record.log.slice(1, index),
      `1 ${better}`,
    ]);
  },
);

test('a seat that had no choice has nothing to review', async () => {
  const { status, stdout } = await potluck(['review', example('ten-pennies-first-turn'), '--seat', '0']);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: 'Seat 0 had no choice to make, so there is nothing to review.\n',
  });
});

test.each([
  ['sixes', '5', 2, { code: 'bad-seat' }],
  ['bad-ten-pennies-twins', '0', 1, { code: 'twins', entry: 5 }],
])('%s, seat %s, fails with status %i', async (name, seat, status, error) => {
  expect(await potluckJson(['review', example(name), '--seat', seat])).toMatchObject({ status, json: { error } });
});
