import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { decodeMove, encodeView, resumeGame, startGame } from '../../../../index.ts';
import { loadNpz } from '../../../testing/numpy.ts';
import {
  inProject,
  MAIN,
  outsider,
  potluck,
  potluckJson,
  recordsIn,
  scratch,
  start,
} from '../../../testing/potluck.ts';
import { DatasetFile } from './dataset-file.ts';
import { inOrder } from './in-order.ts';

/** The rows of a run, worked out again through the library from its records and the dataset's own actions. */
function rowsOf(records, { game: id, players, rules, seed }, actions) {
  const rows = [];
  for (const [index, record] of records.entries()) {
    const match = startGame(id, { players, rules, seed: `${seed}/${index}` });
    const [own, rounds] = [[], []];
    for (let view = match.view(), steps = []; !match.over; ) {
      const { observation, mask } = encodeView(view, steps);
      const action = actions[rows.length + own.length];
      own.push({ observation, mask: mask.map(Boolean), action, seat: view.seat, game: index + 1, round: view.round });
      steps.push(action);
      const move = decodeMove(view, steps);
      if (move === null) continue;
      match.play(move);
      [view, steps] = [match.view(), []];
      if (view.lastRound) rounds[view.lastRound.round] = view.lastRound;
    }
    expect(match.record().log).toEqual(record.log);
    const { scores, winners, paid } = resumeGame(record).view();
    for (const row of own) {
      const round = rounds[row.round] ?? { scored: [], paid };
      const { seat } = row;
      const outcome = {
        roundScored: round.scored[seat] ?? 0,
        roundPaid: round.paid[seat],
        roundOut: round.out === seat,
      };
      const gameWin = winners.includes(seat) ? Math.fround(1 / winners.length) : 0;
      rows.push({ ...row, ...outcome, gameScore: scores[seat], gameWin });
    }
  }
  return rows;
}

test.each([
  ['sixes', 'random', 5, { chips: 3, endAtOnce: true, mayPass: true }],
  ['ten-pennies', 'casual,random,strong', 2, { contracts: [[3, 3], [4], [4, 4]], swapWilds: true, duplicates: true }],
])('NumPy loads every decision and outcome of %s, and threads change no byte', async (game, bots, games, rules) => {
  const cwd = scratch();
  const call = `simulate ${game} --bots ${bots} --games ${games} --seed é🂡 --rules ${JSON.stringify(rules)}`;
  const [{ json }] = await Promise.all([
    potluckJson(`${call} --jobs 1 --dataset one.npz --records records`, { cwd }),
    potluck(`${call} --jobs 2 --dataset new/two.npz`, { cwd }),
  ]);
  expect(readFileSync(join(cwd, 'new/two.npz')).equals(readFileSync(join(cwd, 'one.npz')))).toBe(true);
  expect(readdirSync(join(cwd, 'new'))).toEqual(['two.npz']);

  const [data] = loadNpz(join(cwd, 'one.npz'));
  const run = JSON.parse(data.run.values);
  expect(run).toEqual({ game, players: json.players, rules: json.rules, games, seed: 'é🂡', bots: json.bots });
  const rows = rowsOf(recordsIn(join(cwd, 'records')), run, data.action.values);
  expect(rows).toHaveLength(json.rows);
  for (const column of Object.keys(rows[0])) {
    const wrong = rows.findIndex((row, place) => `${row[column]}` !== `${data[column].values[place]}`);
    expect([column, wrong, data[column].values.length]).toEqual([column, -1, rows.length]);
  }
});

test('this format gives what its example holds, and only --force replaces a file', async () => {
  const cwd = scratch();
  const path = join(cwd, 'games.npz');
  writeFileSync(path, 'mine');
  const call = 'simulate sixes --bots random --games 2 --jobs 1 --seed 1 --rules {"maxRounds":2} --dataset games.npz';
  const { status, stderr } = await potluck(call, { cwd });
  expect([status, stderr]).toEqual([1, 'potluck: games.npz is already there. Add --force to replace it\n']);
  expect(readFileSync(path, 'utf8')).toBe('mine');
  expect((await potluck(`${call} --force`, { cwd })).stdout).toMatch(/The dataset, with \d+ rows, is in games.npz/);
  const [made, example] = loadNpz(path, inProject('fixtures/datasets/format-1.npz'));
  expect(JSON.stringify(made)).toBe(JSON.stringify(example));
});

test('a folder is never replaced, nor is a file that came during the run', () => {
  const folder = scratch();
  expect(() => new DatasetFile(folder, true)).toThrow('is not a plain file');
  expect(() => new DatasetFile(`${folder}/new/`, true)).toThrow('takes the name of a file');
  const dataset = new DatasetFile(join(folder, 'games.npz'), false);
  writeFileSync(dataset.path, 'mine');
  expect(() => dataset.finish({ game: 'sixes', bots: [] })).toThrow(/so the dataset is in .*\.partial$/);
  expect(readFileSync(dataset.path, 'utf8')).toBe('mine');
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a run that is killed, or whose bot fails, leaves nothing', async () => {
  const cwd = scratch();
  const { child, done } = start('simulate sixes --games 1000000 --jobs 1 --dataset out/a.npz --records kept', { cwd });
  await vi.waitFor(() => expect(existsSync(join(cwd, 'kept/sixes-000003.json'))).toBe(true), { timeout: 60_000 });
  child.kill('SIGKILL');
  await done;
  const failed = await potluck(
    ['simulate', 'sixes', '--bots', `${outsider('crash')},random,random`, '--dataset', 'out/b.npz'],
    { cwd },
  );
  expect(failed.status).toBe(1);
  expect(readdirSync(join(cwd, 'out'))).toEqual([]);
});

// A limit on a file's size fails a write as a full disk does. One game passes it only when its arrays are joined.
test.skipIf(process.platform === 'win32').each([1, 50])('a full disk in %i games keeps the old file', (games) => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.npz'), 'old');
  const call = `simulate sixes --games ${games} --jobs 1 --seed 1 --rules {"maxRounds":1} --dataset a.npz --force`;
  const limited = ['-c', 'ulimit -f 5 && exec "$@"', 'bash', process.execPath, MAIN, ...call.split(' ')];
  const { status, stderr } = spawnSync('bash', limited, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, 'potluck: Cannot write a.npz: the file is too large for the disk\n']);
  expect(readdirSync(cwd)).toEqual(['a.npz']);
  expect(readFileSync(join(cwd, 'a.npz'), 'utf8')).toBe('old');
});

test('batches are handed on in order, and a thread that is far ahead waits', async () => {
  const [taken, released] = [[], []];
  const add = inOrder((item) => taken.push(item));
  const later = Array.from({ length: 40 }, (_, place) => add(place + 2, [place + 2]).then(() => released.push(place)));
  await later[0];
  expect([taken.length, released.length]).toEqual([0, 32]);
  await Promise.all([add(0, [0, 1]), ...later]);
  expect(taken).toEqual([...Array(42).keys()]);
});
