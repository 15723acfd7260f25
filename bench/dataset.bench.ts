// How fast `simulate --dataset` writes, and whether its memory grows with the number of games.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report } from './report.ts';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const TELL_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'potluck-bench-'));

function write(games: number): { rowsASecond: number; memory: number; fileSize: number } {
  const file = join(folder, `${games}.npz`);
  const call = `simulate sixes --bots random --games ${games} --seed 1 --jobs 1 --json --dataset`.split(' ');
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, MAIN, ...call, file]);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(`${stderr}`);
  const rowsASecond = (1e6 * JSON.parse(`${stdout}`).rows) / (userCPUTime + systemCPUTime);
  return { rowsASecond, memory: maxRSS / 1024, fileSize: statSync(file).size / 2 ** 20 };
}

try {
  const small = write(1000);
  const large = write(5000);
  report('Rows of Sixes, on one core', large.rowsASecond, 'a second');
  report('Memory for 1,000 games', small.memory, 'MB');
  report('Memory for 5,000 games', large.memory, 'MB', { atMost: small.memory * 1.25 });
  report('Their file', large.fileSize, 'MB');
} finally {
  rmSync(folder, { recursive: true });
}
