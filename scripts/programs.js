// Finds the programs that tests and benchmarks run.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { root } from './run.js';

const PATH = (process.env.PATH ?? '').split(delimiter);
const EXE = process.platform === 'win32' ? '.exe' : '';

const onPath = (name) => PATH.map((folder) => join(folder, name + EXE));

/** `CHROMIUM`, one on the path, or the one that Playwright installed. The headless shell starts pages twice as fast. */
export function findChromium() {
  const usual = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath);
  return process.env.CHROMIUM ?? [...usual, chromium.executablePath()].find(existsSync);
}

/** On Windows, `python3` is often only a link to a shop, and `py` is the installer's own launcher. */
const pythons = () => (EXE ? ['py', 'python'] : ['python3']).flatMap(onPath).filter(existsSync);

export const findPython = () => pythons()[0];

/** A Python that has NumPy. The system's package serves only the system's Python, which may not be first on the path. */
export const findNumpy = () => pythons().find((python) => spawnSync(python, ['-c', 'import numpy']).status === 0);

export const findOpenssl = () => [...onPath('openssl'), 'C:/Program Files/Git/usr/bin/openssl.exe'].find(existsSync);

/** Where Debian, Red Hat, Homebrew, Postgres.app and Windows keep a folder for each version. */
const POSTGRES_HOMES = [
  '/usr/lib/postgresql',
  '/usr',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/Applications/Postgres.app/Contents/Versions',
  'C:/Program Files/PostgreSQL',
];

/** The folder with `initdb` and `postgres`: `POSTGRES_BIN`, one on the path, or the newest version installed. */
export function findPostgres() {
  const versions = POSTGRES_HOMES.filter(existsSync).flatMap((home) =>
    readdirSync(home)
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(home, name, 'bin')),
  );
  const hasServer = (folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name + EXE)));
  const found = [process.env.POSTGRES_BIN ?? [], PATH, versions].flat().find(hasServer);
  // A folder of links may lack `psql` and `pg_ctl`.
  return found && dirname(realpathSync(join(found, `initdb${EXE}`)));
}

export const findOnPath = (name) => onPath(name).find(existsSync);

export const findCaddy = () => findOnPath('caddy');

/** Where `npm test` puts the programs that only conda-forge has. */
export const CONDA_HOME = join(root, '.cache/conda');

/** `actionlint` or `docker-compose`. */
export const findChecker = (name) => [...onPath(name), join(CONDA_HOME, 'bin', name)].find(existsSync);

const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** Ubuntu's browsers are snaps, which cannot read the tests' temporary files. */
export const isUbuntu = () => findOnPath('apt-get') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** `FIREFOX`, or one in a usual place. */
export const findFirefox = () =>
  process.env.FIREFOX ??
  [...onPath('firefox-esr'), ...(isUbuntu() ? [] : onPath('firefox')), MAC_FIREFOX].find(existsSync);

/** WebKitGTK's driver, if there is also a virtual screen for its browser. */
export const findWebKit = () => findOnPath('Xvfb') && findOnPath('WebKitWebDriver');
