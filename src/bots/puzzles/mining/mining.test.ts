import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { inProject, scratch } from '../../../cli/testing/potluck.ts';
import { seededRandom } from '../../../core/random.ts';
import { findGame } from '../../../games/index.ts';
import { fraction } from '../../pick.ts';
import { puzzleSettingsOf } from '../games.ts';
import { GRADES, openPuzzles } from '../puzzle.ts';
import { clearlyWorse, runTrial } from './compare.ts';
import { mine } from './mine.ts';
import { mineGame } from './mine-game.ts';

const sixes = findGame('sixes');

describe('a trial', () => {
  /** A game of one move, which is worth its own number, give or take some luck. */
  function trialOf(moves, isEnough = () => true) {
    const game = { clone: () => ({ board: {} }), apply: (state, move) => Object.assign(state, { move }) };
    const random = seededRandom('trial');
    const tried = new Map();
    function value({ move }) {
      tried.set(move, (tried.get(move) ?? 0) + 1);
      return move + 10 * fraction(random);
    }
    const trial = { playOuts: () => ({ deal() {}, value }), batch: 100, mostBatches: 20, margin: 0.5, errors: 3 };
    return { rivals: runTrial(game, null, moves, trial, random, isEnough), tried };
  }

  it('calls a move worse only if it is behind by more than the margin, and spends its deals on close ones', () => {
    const { rivals, tried } = trialOf([0, -20, -0.01, -1.3, 3, -0.4]);
    expect(clearlyWorse(rivals)).toEqual([-1.3, -20]);
    for (const { move, loss, error } of rivals) expect(Math.abs(loss + move)).toBeLessThan(3 * error);
    expect(tried.get(-20)).toBe(100);
    expect(tried.get(-1.3)).toBeGreaterThan(100);
  });

  it('stops once too few moves can prove worse', () => {
    expect(trialOf([0, 3, -20], (worse) => worse.length === 2).rivals).toBeNull();
  });
});

describe('a mining', () => {
  const { kinds } = puzzleSettingsOf(sixes);
  /** Mines with games that each give a puzzle of the first kind that is wanted. */
  const mineWith = (gradeOf, outlineOf = (number) => number) =>
    mine(sixes, {
      seed: '',
      share: 1,
      async run({ number, wanted }) {
        const [kind] = Object.keys(wanted);
        const puzzle = { id: `${outlineOf(number)}`, theme: kind, grade: gradeOf(number) };
        return { puzzle, kind, outline: puzzle.id };
      },
    });

  it('goes on until it has enough of each theme, within the limits on grades and without repeats', async () => {
    const puzzles = await mineWith(
      (number) => GRADES[number % 3],
      (number) => number >> 1,
    );
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    for (const { theme, count, most } of Object.values(kinds)) {
      const ofTheme = puzzles.filter((puzzle) => puzzle.theme === theme);
      expect(ofTheme).toHaveLength(count);
      expect(ofTheme.filter(({ grade }) => grade === 'casual').length).toBeLessThanOrEqual(most.casual);
    }
  });

  it('makes do with easy puzzles when hard ones do not come, and gives up when none do', async () => {
    expect((await mineWith(() => 'casual')).length).toBeGreaterThanOrEqual(200);
    await expect(mine(sixes, { seed: '', share: 1, run: async () => null })).rejects.toThrow(
      'too few puzzles for open-suit',
    );
  });

  it('finds the same puzzle in a game of Ten Pennies, whatever the thread mined before', () => {
    const task = (number, kind) => ({ game: 'ten-pennies', seed: 'test', number, wanted: { [kind]: GRADES } });
    let [number, find] = [0, null];
    while (!find) find = mineGame(task(++number, 'decline'));
    mineGame(task(0, 'go-out'));
    expect(mineGame(task(number, 'decline'))).toEqual(find);
  });
});

describe('the command', () => {
  const run = (...args) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/puzzles/mine.ts', ...args], {
      cwd: inProject(''),
    });

  it('mines one game alone, and writes the same bytes with one thread as with two', async () => {
    const [one, two] = await Promise.all(
      ['1', '2'].map(async (jobs) => {
        const out = scratch();
        await run('sixes', '--percent', '1', '--jobs', jobs, '--out', out);
        expect(readdirSync(out)).toEqual(['sixes.json']);
        return readFileSync(join(out, 'sixes.json'), 'utf8');
      }),
    );
    expect(openPuzzles(JSON.parse(one))).toHaveLength(4);
    expect(two).toBe(one);
  });

  it('names a bad argument', async () => {
    await expect(run('--jobs', '0')).rejects.toThrow('Give a whole number');
  });
});
