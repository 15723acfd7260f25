// Installs and builds whatever is missing or out of date. `--rebuild` builds regardless.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

const sources = readdirSync(join(root, 'src'), { recursive: true }).map((name) => join('src', name));
const builtAt = changedAt('dist/web/index.html');
const stale = [...sources, 'package-lock.json', 'vite.config.ts'].some((path) => changedAt(path) > builtAt);
if (stale || process.argv.includes('--rebuild')) {
  console.log('Building…');
  run(process.execPath, ['scripts/build.js']);
}
