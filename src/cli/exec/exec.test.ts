import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { findPython } from '../../../scripts/programs.js';
import { resumeGame } from '../../index.ts';
import { splitBots } from '../lineup.ts';
import { inProject, linesIn, outsider, potluck, potluckJson, recordsIn, scratch, start } from '../testing/potluck.ts';

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, a killed process may stay a zombie that nothing collects.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectNoneLeft(folder) {
  expect(isRunning(`${process.pid}`)).toBe(true);
  expect(readdirSync(folder).length).toBeGreaterThan(1);
  await vi.waitFor(() => expect(readdirSync(folder).filter(isRunning)).toEqual([]), { timeout: 30_000 });
}

const sixesWith = (bot, ...more) => [
  'simulate',
  'sixes',
  '--bots',
  `casual,casual,${bot}`,
  '--seed',
  '1',
  '--games',
  '4',
  ...more,
];

test('a bot is asked for each of its moves, with its own view and its legal moves', async () => {
  const [notes, cwd] = [scratch(), scratch()];
  expect((await potluck(sixesWith(outsider('first', notes), '--games', '1', '--records', '.'), { cwd })).status).toBe(
    0,
  );
  const [{ log, ...head }] = recordsIn(cwd);
  const expected = log.flatMap((entry, length) => {
    if (!entry.startsWith('2 ')) return [];
    const match = resumeGame({ ...head, log: log.slice(0, length) });
    return { view: match.view(2), legal: match.legalMoves() };
  });
  expect(linesIn(notes)).toEqual([expected]);
});

test('a bot is started once for each player it stands for, and plays the same games with more jobs', async () => {
  const results = [];
  for (const jobs of ['1', '3']) {
    const [mine, theirs] = [scratch(), scratch()];
    const bots = ['--bot', outsider('last', mine), '--against', outsider('last', theirs)];
    const { json } = await potluckJson([
      'arena',
      'sixes',
      ...bots,
      '--players',
      '3',
      '--games',
      '6',
      '--seed',
      '1',
      '--jobs',
      jobs,
    ]);
    expect([readdirSync(mine).length, readdirSync(theirs).length]).toEqual([1, 2]);
    expect(new Set(linesIn(mine)[0].map(({ view }) => view.seat))).toEqual(new Set([0, 1, 2]));
    expect(json.msPerMove).toBeGreaterThan(0);
    results.push([json.moves, json.winRate]);
  }
  expect(results[1]).toEqual(results[0]);
});

test('an answer may be spelt as loosely as a record', async () => {
  const played = async (bot) =>
    (await potluckJson(sixesWith(outsider(bot), '--preset', 'sevens', '--games', '1'))).json.meanScores;
  expect(await played('loose')).toEqual(await played('first'));
});

test.each(['sixes --games 150', 'ten-pennies --preset quick --games 16'])(
  'the Python example beats random at %s',
  async (args) => {
    const bots = [
      '--bot',
      `exec:"${findPython()}" examples/bot.py`,
      '--against',
      'random',
      '--seed',
      '1',
      '--timeout',
      '60',
    ];
    const { json } = await potluckJson(['arena', ...args.split(' '), ...bots], { cwd: inProject('') });
    expect(json.interval[0]).toBeGreaterThan(json.evenShare);
  },
);

describe('a bot that fails', () => {
  test.each([
    ['crash', 'bot-crashed', 'exited with status 3', []],
    ['crash', 'bot-crashed', 'exited with status 3', ['--jobs', '2']],
    ['illegal', 'bot-illegal', 'answered "play JK", which is illegal: You don\'t have the joker', []],
    ['nonsense', 'bot-illegal', 'is not a move in Sixes', ['--jobs', '2']],
    ['chatter', 'bot-flooded', 'wrote "thinking…" without being asked', []],
    ['flood', 'bot-flooded', 'over 64 kB', []],
  ])('%s is reported with its seat and position, and leaves no process', async (behaviour, code, words, more) => {
    const notes = scratch();
    const { status, json, stderr } = await potluckJson(sixesWith(outsider(behaviour, notes), ...more));
    expect(status).toBe(1);
    expect(json.error).toMatchObject({
      entry: null,
      code,
      seat: 2,
      view: { seat: 2, toMove: 2 },
      legal: expect.any(Array),
    });
    for (const text of ['seat 2', words, JSON.stringify(json.error.view)]) expect(stderr).toContain(text);
    expect(stderr).not.toContain('\x1b');
    await expectNoneLeft(notes);
  });

  test('has its last words passed on, and its game recorded as far as it got', async () => {
    const cwd = scratch();
    const { json, stderr } = await potluckJson(sixesWith(outsider('crash'), '--records', '.'), { cwd });
    expect(stderr).toMatch(/^something broke\npotluck: /);
    expect(recordsIn(cwd).map((record) => resumeGame(record).view())).toEqual([json.error.view]);
  });

  test('to answer is reported once its time is up', async () => {
    const { status, json } = await potluckJson(sixesWith(outsider('silent'), '--timeout', '0.1'));
    expect(status).toBe(1);
    expect(json.error).toMatchObject({ code: 'bot-stalled', seat: 2, message: expect.stringContaining('in 0.1 s') });
  });

  test('to start is reported', async () => {
    const { status, json } = await potluckJson(sixesWith('exec:./no-such-bot'));
    expect(status).toBe(1);
    const message = expect.stringContaining(process.platform === 'win32' ? 'exited with status' : 'status 127');
    expect(json.error).toMatchObject({ code: 'bot-crashed', seat: 2, message });
  });
});

test('a bot that will not leave is ended, with all it started', async () => {
  const notes = scratch();
  expect((await potluck(sixesWith(outsider('stubborn', notes)))).status).toBe(0);
  await expectNoneLeft(notes);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the bots too', async (signal, status) => {
  const notes = scratch();
  const { child, done } = start(sixesWith(outsider('stall', notes), '--timeout', '600'));
  await vi.waitFor(() => expect(linesIn(notes).flat()).toHaveLength(3), { timeout: 60_000 });
  child.kill(signal);
  expect((await done).status).toBe(status);
  await expectNoneLeft(notes);
});

test('a list of bots is split at commas outside quotes', () => {
  const bots = ['casual', `exec:bot --weights "1,2" 'a,"b'`, 'exec:bot 1\\,2', "exec:it's"];
  expect(splitBots(bots.join())).toEqual(bots);
});
