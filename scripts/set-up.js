// Installs and builds whatever is missing or out of date. `--rebuild` builds regardless.
import { run } from './run.js';
import { buildIsStale, installIsStale } from './stale.js';

if (installIsStale()) {
  console.log('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

if (process.argv.includes('--rebuild') || buildIsStale()) {
  console.log('Building…');
  run(process.execPath, ['scripts/build.js']);
}
