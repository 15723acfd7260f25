// Runs the built command, as a user would.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, TestRunner } from 'vitest';
import { findPython } from '../../../scripts/programs.js';
import { spawnNode } from '../../server/testing/spawn.ts';

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const MAIN = inProject('dist/cli/main.js');
export const example = (name) => inProject(`fixtures/records/${name}.json`);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const recordsIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => readJson(join(folder, name)));

export { temporaryFolder as scratch } from '../../server/testing/folders.ts';

const { NO_COLOR: _noColor, FORCE_COLOR: _forceColor, ...plainEnv } = process.env;

function spawnInTerminal(args, options) {
  TestRunner.getCurrentTest().context.skip(process.platform === 'win32', "Python's pty does not exist on Windows");
  return spawn(findPython(), [inProject('src/cli/testing/terminal.py'), process.execPath, ...args], options);
}

/** `args` is a list, or words with spaces between. `terminal` gives the command a real one. */
export function start(args, { env, cwd, terminal } = {}) {
  const command = [MAIN, ...(Array.isArray(args) ? args : args.split(' '))];
  const child = (terminal ? spawnInTerminal : spawnNode)(command, { cwd, env: { ...plainEnv, TERM: 'xterm', ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  let unread = '';
  let ended = false;
  let wake = () => {};
  child.stdin.on('error', () => {});
  child.stderr.setEncoding('utf8').on('data', (text) => {
    output.stderr += text;
  });
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output.stdout += text;
    unread += text;
    wake();
  });
  const done = new Promise((resolve) => {
    child.on('close', (status) => {
      ended = true;
      wake();
      resolve({ status, ...output });
    });
  });
  return {
    child,
    done,
    type: (line) => child.stdin.write(`${line}\n`),
    /** What is printed from here until it matches, or null if the command ends first. */
    async until(pattern) {
      while (!pattern.test(unread)) {
        if (ended) return null;
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      const text = unread;
      unread = '';
      return text;
    },
  };
}

export function potluck(args, { input, ...options } = {}) {
  const { child, done } = start(args, options);
  if (!options.terminal) child.stdin.end(input);
  return done;
}

/** Adds `--json`, and reads standard output as the one value that it must be. */
export async function potluckJson(args, options) {
  const result = await potluck(Array.isArray(args) ? [...args, '--json'] : `${args} --json`, options);
  return { ...result, json: JSON.parse(result.stdout) };
}

export const widest = (text) => text.split('\n').reduce((most, line) => Math.max(most, [...line].length), 0);

/** An `exec:` bot that behaves as `src/cli/testing/outsider.js` describes. */
export const outsider = (...args) =>
  `exec:${[process.execPath, inProject('src/cli/testing/outsider.js'), ...args].map((word) => `"${word}"`).join(' ')}`;

/** The lines that each such bot kept in its folder. */
export const linesIn = (folder) =>
  readdirSync(folder).map((pid) =>
    readFileSync(join(folder, pid), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
