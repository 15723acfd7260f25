// The built command: how soon it starts, and how its time grows with a record's size.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LARGEST_FILE } from '../src/core/json-file.ts';
import { startGame } from '../src/index.ts';
import { report } from './report.ts';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** The quickest of three runs, in milliseconds. */
function timed(args: string[], input = '', status = 0): number {
  const runs = Array.from({ length: 3 }, () => {
    const began = performance.now();
    const run = spawnSync(process.execPath, [MAIN, ...args], { input, stdio: ['pipe', 'ignore', 'pipe'] });
    if (run.status !== status) throw new Error(`potluck ${args.join(' ')} failed: ${run.stderr}`);
    return performance.now() - began;
  });
  return Math.min(...runs);
}

/** A round of Sixes that costs nobody a chip and leaves the deal where it was, so that it can be repeated for ever. */
function endlessRound(): string[] {
  for (let seed = 0; ; seed++) {
    const match = startGame('sixes', { players: 3, seed });
    while (match.result().rounds === 0) match.play(match.legalMoves()[0]);
    const { dealer, lastRound } = match.view(null);
    if (dealer === 0 && lastRound?.paid.every((chips) => chips === 0)) return match.record().log.slice(0, -1);
  }
}

const round = endlessRound();

function recordOf(bytes: number): string {
  const log = Array.from({ length: Math.floor(bytes / JSON.stringify(round).length) }, () => round).flat();
  return JSON.stringify({ format: 1, game: 'sixes', players: 3, log });
}

const startUp = timed(['--version']);
report('potluck --version', startUp, 'ms');
for (const args of [
  ['replay', '-', '--json'],
  ['replay', '-'],
]) {
  const [quarter, whole] = [4, 1].map((part) => timed(args, recordOf(LARGEST_FILE / part)));
  report(`${args.join(' ')}, 20 MB`, whole, 'ms');
  report('  against 5 MB (4 is linear)', (whole - startUp) / (quarter - startUp), 'times', { atMost: 5 });
}
report('refusing 21 MB from a pipe', timed(['replay', '-'], ' '.repeat(21 * 2 ** 20), 1), 'ms', { atMost: 1000 });
