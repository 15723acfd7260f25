// Installs the package outside the checkout, as users do, and uses it there.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { removeFolder } from '../src/server/testing/remove.ts';
import { brokenLinksOf, guidesIn } from './testing/manual.ts';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'potluck-package-'));
const source = join(scratch, 'source');
const INSTALL_MS = 600_000;

// What `npm test` and Vitest set would point npm at the checkout, and the build at test mode.
const ours =
  /^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|VITEST|GIT_(DIR|INDEX_FILE|WORK_TREE)$|DATABASE_URL$|POTLUCK_)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

// On Windows both commands are batch files, which only a shell can start.
const WINDOWS = process.platform === 'win32';
const NPM = WINDOWS ? [process.execPath, process.env.npm_execpath] : ['npm'];

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

beforeAll(async () => {
  const left = ['.git', 'dist', 'node_modules', '.cache', 'site'];
  cpSync(checkout, source, { recursive: true, filter: (path) => !left.includes(basename(relative(checkout, path))) });
  const git = (...args) => run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args);
  await git('init', '--quiet');
  await git('add', '--all');
  await git('-c', 'commit.gpgsign=false', 'commit', '--quiet', '--no-verify', '--message', 'The working tree');
});

afterAll(() => removeFolder(scratch));

test('a clone that asks for CRLF, as Git for Windows does, gets the same bytes as any other', async () => {
  const lineEnds = async (autocrlf) => {
    await run(scratch, 'git', 'clone', '--quiet', '--config', `core.autocrlf=${autocrlf}`, source, autocrlf);
    return (await run(join(scratch, autocrlf), 'git', 'ls-files', '--eol')).split('\n');
  };
  const files = await lineEnds('true');
  expect(files).toEqual(await lineEnds('false'));
  expect(files.filter((line) => /\tfixtures\//.test(line) !== line.includes('attr/-text'))).toEqual([]);
});

/** The build is taken from the checkout, since the install from git already proves that packing builds. */
async function tarball() {
  cpSync(join(checkout, 'dist'), join(source, 'dist'), { recursive: true });
  // npm 10 builds even when told not to.
  symlinkSync(join(checkout, 'node_modules'), join(source, 'node_modules'), 'junction');
  await run(source, ...NPM, 'pack', '--ignore-scripts', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

const gitUrl = async () => `git+${pathToFileURL(source)}`;

const TYPED_USE = `
import { builtInBot, Refused, replay, resumeGame, startGame } from 'potluck-cards';
import type { Bot, GameId, GameOptions, GameRecord, Match, RecordSource, Refusal, Result, Rules, View } from 'potluck-cards';

export type All = [Bot, GameId, GameOptions, GameRecord, Match, RecordSource, Refusal, Result, Rules, View];
const cautious: Bot<'ten-pennies'> = (view, legal) => (view.phase === 'offer' ? 'decline' : legal[0]);
const match = startGame('ten-pennies', { players: 2, seed: 1, rules: { contracts: [[3]], points: { JK: 25 } } });
const bots: Bot<'ten-pennies'>[] = [cautious, builtInBot('casual')];
while (match.toMove !== null) match.play(bots[match.toMove](match.view(), match.legalMoves()));
const any = resumeGame(match.record()).view(0);
export const pile: readonly string[] = any.game === 'sixes' ? any.played : any.discards;
export const over: boolean = replay(match.record()).over;

// @ts-expect-error: Sixes has no stock.
startGame('sixes').view().stockSize;
export let code = '';
try {
  // @ts-expect-error: nor has it buys.
  startGame('sixes', { rules: { buys: 1 } });
} catch (error) {
  if (error instanceof Refused) code = error.code;
}
`;

async function serve([command, ...args], app) {
  const server = spawn(command, [...args, 'serve', '--port', '0', '--data', 'data'], {
    cwd: app,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  let log = '';
  server.stderr.on('data', (text) => {
    log += text;
  });
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error(`The server did not start:\n${log}`);
}

async function playAgainstBots(address) {
  let seat = { id: '', token: '' };
  async function call(path, body) {
    const headers = { authorization: `Bearer ${seat.token}`, ...(body && { 'content-type': 'application/json' }) };
    const url = `${address}/api/tables${seat.id && `/${seat.id}`}${path}`;
    const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    expect(response.ok, await response.clone().text()).toBe(true);
    return response.json();
  }
  seat = await call('', { game: 'sixes', players: 3, name: 'Ann', rules: { chips: 1 } });
  for (const bot of ['casual', 'expert:50']) await call('/seats', { bot });
  await call('/start', {});
  for (let table = await call(''); table.status === 'playing'; table = await call('')) {
    await (table.prompt ? call('/moves', { prompt: table.prompt, move: table.legal[0] }) : pause(20));
  }
  return call('/record');
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, makeSpec) => {
  const app = join(scratch, makeSpec.name);
  const installed = join(app, 'node_modules/potluck-cards');
  const potluck = WINDOWS
    ? [process.execPath, join(installed, 'dist/cli/main.js')]
    : [join(app, 'node_modules/.bin/potluck')];

  beforeAll(async () => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    await run(app, ...NPM, 'install', '--prefix', app, await makeSpec());
  }, INSTALL_MS);

  test('serve gives the page, and plays a game whose record verifies', async () => {
    const address = await serve(potluck, app);
    const page = await (await fetch(address)).text();
    const parts = [...page.matchAll(/(?:src|href)="([^":]+)"/g)].map(([, path]) => new URL(path, address));
    expect(parts.some(({ pathname }) => pathname.endsWith('.js'))).toBe(true);
    for (const part of parts) {
      const { status, headers } = await fetch(part, { method: 'HEAD' });
      expect([part.pathname, status, /html/.test(headers.get('content-type'))]).toEqual([part.pathname, 200, false]);
    }
    writeFileSync(join(app, 'game.json'), JSON.stringify(await playAgainstBots(address)));
    expect(JSON.parse(await run(app, ...potluck, 'replay', 'game.json', '--json')).over).toBe(true);
    expect(JSON.parse(await run(app, ...potluck, 'verify', 'game.json', '--json')).verified).toBe(true);
  });

  test('simulate finds its threads', async () => {
    const summary = await run(app, ...potluck, 'simulate', 'sixes', '--games', '4', '--jobs', '2', '--json');
    expect(JSON.parse(summary).games).toBe(4);
  });

  test('the library imports with its types, which need no others', async () => {
    writeFileSync(join(app, 'use.ts'), TYPED_USE);
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
    await run(app, process.execPath, join(checkout, 'node_modules/typescript/bin/tsc'));
    const printed = await run(
      app,
      process.execPath,
      '-e',
      "import('./use.js').then(({ over, code }) => console.log(String(over), code))",
    );
    expect(printed).toBe('true unknown-rule\n');
  });

  test('the links of its README and manual lead somewhere, and the examples that they name are there', () => {
    const pages = [join(installed, 'README.md'), ...guidesIn(installed)];
    expect(pages.flatMap(brokenLinksOf)).toEqual([]);
    const named = pages.flatMap((page) => readFileSync(page, 'utf8').match(/examples\/[\w-]+\.\w+/g) ?? []);
    const shipped = readdirSync(join(installed, 'examples')).map((name) => `examples/${name}`);
    expect(named).toContain('examples/bot.py');
    expect(shipped).toEqual(expect.arrayContaining(named));
  });

  test('the package holds its build, manual and examples and nothing more, and uses all that it installs', () => {
    expect(
      readdirSync(installed)
        .filter((name) => !['node_modules', 'README.md'].includes(name))
        .sort(),
    ).toEqual(['LICENSE', 'deploy', 'dist', 'docs', 'examples', 'package.json']);
    const built = readdirSync(join(installed, 'dist'), { recursive: true }).map((path) => path.replaceAll(sep, '/'));
    expect(built.filter((path) => /\.test\.|(^|\/)testing\/|\.map$|(?<!\.d)\.tsx?$/.test(path))).toEqual([]);
    const code = built
      .filter((path) => path.endsWith('.js') && !path.startsWith('web/'))
      .map((path) => readFileSync(join(installed, 'dist', path), 'utf8'))
      .join();
    const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    expect(Object.keys(dependencies).filter((name) => !code.includes(`'${name}`))).toEqual([]);
    for (const tool of ['typescript', 'vite', 'boardgame.io'])
      expect(readdirSync(dirname(installed))).not.toContain(tool);
  });
});
