import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { commandOf, USUAL } from './weights-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'potluck-training-'));
afterAll(() => rmSync(folder, { recursive: true }));

function train(script, name, ...flags) {
  const files = ['--out', join(folder, name), '--checkpoint', join(folder, 'checkpoint')];
  return spawnSync(process.execPath, [script, '--rounds', '48', ...files, ...flags], { encoding: 'utf8' });
}
const compileAndTrain = (...given) => train('scripts/train.js', ...given);
const trainAgain = (...given) => train('.cache/trainer/training/train.js', ...given);
const weightsIn = (name) => readFileSync(join(folder, name), 'utf8');

it('makes the same weights on any number of threads, and after going on from a checkpoint', () => {
  expect(compileAndTrain('none', '--resume').stderr).toContain('There is no checkpoint');
  expect(trainAgain('one', '--threads', '1').stdout).toMatch(/^16 of 48 rounds; loss \d.*\n32 of.*\n48 of.*\nWrote /);
  expect(trainAgain('two', '--threads', '2').status).toBe(0);
  expect(weightsIn('two') === weightsIn('one')).toBe(true);
  expect(trainAgain('resumed', '--resume').stdout).toMatch(/^48 of 48 rounds/);
  expect(weightsIn('resumed') === weightsIn('one')).toBe(true);
  expect(trainAgain('other', '--resume', '--seed', 'other').stderr).toContain('made with --seed training');
  expect(trainAgain('other', '--resume', '--rounds', '9000').stderr).toContain('does not pass through');
});

it('ships the weights of a plain `npm run train`', () => {
  expect(readFileSync('src/bots/ten-pennies/weights.ts', 'utf8').split('\n')[0]).toContain(`\`${commandOf(USUAL)}\``);
});
