// The boardgame.io baseline. It has its own package.json, so it is never among the product's dependencies.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('peer-boardgameio', import.meta.url));

/** Runs one of the baseline's scripts, installing it first if need be, and returns the figures it prints. */
export function runPeer(
  script: 'headless' | 'mcts' | 'load' | 'light-load' | 'bundle',
  ...args: string[]
): Record<string, number> {
  if (!existsSync(join(folder, 'node_modules'))) {
    execSync('npm install --no-package-lock --no-audit --no-fund --loglevel=error', { cwd: folder, stdio: 'inherit' });
  }
  const loader = script === 'light-load' ? ['--import', 'tsx'] : [];
  const output = execFileSync(process.execPath, [...loader, `${script}.mjs`, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return JSON.parse(output.trim().split('\n').at(-1) ?? '');
}
