// What an exec: bot gets with --results and --encoded.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { encodeView, replay, resumeGame } from '../../index.ts';
import { python } from '../testing/numpy.ts';
import { inProject, linesIn, outsider, potluck, potluckJson, recordsIn, scratch } from '../testing/potluck.ts';

const call = (words, ...more) => [...words.split(' '), ...more];

/** All that a seat should be sent in a game, by replaying its record. */
function linesFor({ log, ...head }, seat, gameNumber) {
  const upTo = (length) => ({ ...head, log: log.slice(0, length) });
  const rounds = log.flatMap((entry, length) => {
    const asked = entry.startsWith(`${seat} `) && resumeGame(upTo(length));
    const lines = asked ? [{ view: asked.view(), legal: asked.legalMoves() }] : [];
    const { rounds: finished, scores } = replay(upTo(length + 1));
    if (finished === replay(upTo(length)).rounds) return lines;
    const { lastRound } = resumeGame(upTo(length + 1)).view(null);
    return [...lines, { result: { of: 'round', gameNumber, seat, game: head.game, ...lastRound, scores } }];
  });
  const result = replay({ ...head, log });
  const win = result.winners.includes(seat) ? 1 / result.winners.length : 0;
  return [...rounds, { result: { of: 'game', gameNumber, seat, ...result, win } }];
}

test("--results tells each seat's rounds and games in order, and waits for a bot that is slow to save", async () => {
  const [notes, cwd] = [scratch(), scratch()];
  const words =
    'arena sixes --against random --players 3 --games 3 --seed 1 --jobs 2 --results --records . --timeout 60';
  const { status, stderr } = await potluck(
    call(words, '--rules', '{"maxRounds":2}', '--bot', outsider('saver', notes)),
    { cwd },
  );
  expect([status, stderr]).toEqual([0, '']);
  const expected = recordsIn(cwd).flatMap((record, index) => linesFor(record, index, index + 1));
  expect(linesIn(notes)).toEqual([[...expected, 'saved']]);
});

test('a bot that does not leave properly after its results is warned of', async () => {
  const words = 'simulate sixes --games 1 --seed 1 --results --timeout 60 --bots';
  const { status, stderr } = await potluck(call(words, `random,random,${outsider('unsaved')}`));
  expect(status).toBe(0);
  expect(stderr).toMatch(/exited with status 3\. It may not have saved what it learnt/);
});

test('--encoded asks for a meld step by step, beside a bot that answers in notation', async () => {
  const [notes, cwd] = [scratch(), scratch()];
  const rules = '{"contracts":[[3,3]],"duplicates":true,"decks":3}';
  const bots = `${outsider('actions', notes)},${outsider('first')}`;
  const words = `simulate ten-pennies --games 1 --seed 1 --encoded --results --records . --rules ${rules} --bots`;
  expect((await potluck(call(words, bots), { cwd })).status).toBe(0);
  const [lines] = linesIn(notes);
  const [record] = recordsIn(cwd);
  const questions = lines.slice(0, -2);
  for (const { view, legal, steps, ...encoded } of questions) expect(encoded).toEqual(encodeView(view, steps));
  const moves = record.log.filter((entry) => entry.startsWith('0 '));
  expect(moves).toContainEqual(expect.stringMatching(/meld .* \//));
  expect(questions.filter(({ steps }) => steps.length === 0)).toHaveLength(moves.length);
  expect(lines.slice(-2).map(({ result }) => result)).toMatchObject([{ of: 'round' }, replay(record)]);
});

test.each([
  ['--encoded', 'The mask allows only '],
  ['--results', 'A number is an answer only with --encoded'],
])('with %s, a number that is no action is illegal', async (flag, words) => {
  const { json } = await potluckJson(
    call(`simulate sixes --seed 1 ${flag} --bots`, `random,random,${outsider('number')}`),
  );
  expect(json.error).toMatchObject({ code: 'bot-illegal', message: expect.stringContaining(words) });
});

test('the Python example plays better after learning, from a dataset or from its own results', async () => {
  const cwd = scratch();
  const script = inProject('examples/learn.py');
  const table = 'sixes --players 3 --rules {"maxRounds":1} --timeout 60 --jobs 1';
  async function arena(words, flags) {
    const bot = `exec:"${python}" "${script}" ${words}`;
    return (await potluckJson(call(`arena ${table} ${flags} --encoded --against random --bot`, bot), { cwd })).json;
  }
  // It has learnt nothing until its practice ends.
  const [before] = await Promise.all([
    arena('practise own.txt', '--games 300 --seed train --results'),
    potluck(`simulate ${table} --bots random --games 150 --seed train --dataset games.npz`, { cwd }),
  ]);
  execFileSync(python, [script, 'study', 'studied.txt', 'games.npz'], { cwd });
  const after = await Promise.all(
    ['studied', 'own'].map((model) => arena(`play ${model}.txt`, '--games 180 --seed unseen')),
  );
  for (const { interval } of after) expect(interval[0]).toBeGreaterThan(before.interval[1]);
});
