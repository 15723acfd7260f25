// Finds the programs that tests and benchmarks run.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const PATH = (process.env.PATH ?? '').split(delimiter);
const EXE = process.platform === 'win32' ? '.exe' : '';

const onPath = (name) => PATH.map((folder) => join(folder, name + EXE));

/** `CHROMIUM`, one on the path, or the one that Playwright installed. The headless shell starts pages twice as fast. */
export function findChromium() {
  const usual = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath);
  return process.env.CHROMIUM ?? [...usual, chromium.executablePath()].find(existsSync);
}

/** Where Debian, Red Hat, Homebrew and Postgres.app keep a folder for each version. */
const POSTGRES_HOMES = [
  '/usr/lib/postgresql',
  '/usr',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/Applications/Postgres.app/Contents/Versions',
];

/** The folder with `initdb` and `postgres`: `POSTGRES_BIN`, one on the path, or the newest version installed. */
export function findPostgres() {
  const versions = POSTGRES_HOMES.filter(existsSync).flatMap((home) =>
    readdirSync(home)
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(home, name, 'bin')),
  );
  const hasServer = (folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name + EXE)));
  return [process.env.POSTGRES_BIN ?? [], PATH, versions].flat().find(hasServer);
}

export const findOnPath = (name) => onPath(name).find(existsSync);
