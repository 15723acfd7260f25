import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { metricsOf, request, startParty, succeed } from '../../server/testing/client.ts';
import { temporaryFolder } from '../../server/testing/folders.ts';
import { eventually } from '../../server/testing/host.ts';
import { freePort } from '../../server/testing/postgres.ts';
import { killAll, runPotluck, serve, served } from '../../server/testing/process.ts';
import { connect } from '../../server/testing/socket-client.ts';
import { MAIN } from '../testing/potluck.ts';
import { USUAL_PORT } from './usual-port.ts';

afterEach(killAll);

/** It is just as good if something else has the port already. */
async function occupy(port) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening').catch(() => {});
  return server.address()?.port;
}

test('with no flags it finds a free port on loopback, and keeps tables in the data folder', async () => {
  await occupy(USUAL_PORT);
  const home = temporaryFolder();
  const server = await served(runPotluck(['serve'], { XDG_DATA_HOME: home, DATABASE_URL: '', PORT: '' }));
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(server.url)).text()).toContain('<title>Potluck');
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.output.stdout).toContain(`${USUAL_PORT}, was in use`);
  expect(existsSync(join(home, 'potluck', 'potluck.sqlite'))).toBe(true);
});

test('settings come from the environment, and flags outrank it', async () => {
  const [port, data] = [await freePort(), temporaryFolder()];
  const { url, output, stop } = await served(
    runPotluck(['serve', '--data', data], {
      PORT: `${port}`,
      DATABASE_URL: 'postgres://127.0.0.1:1/unused',
      POTLUCK_TABLES_PER_MINUTE: '1',
      POTLUCK_NO_RATE_LIMIT: 'false',
      POTLUCK_LOG_LEVEL: 'silent',
    }),
  );
  expect(url).toBe(`http://127.0.0.1:${port}`);
  await startParty(url);
  expect((await request(url, 'api/tables', null, { game: 'sixes', players: 3, name: 'Ada' })).status).toBe(429);
  await stop();
  expect(output).toEqual({ stdout: expect.stringContaining(data), stderr: '' });
});

test('it reports metrics, logs JSON, and stops gracefully even with a silent client', async () => {
  const folder = temporaryFolder();
  const server = await serve('--data', folder);
  const party = await startParty(server.url, { game: 'ten-pennies', players: 2, bots: ['expert:50'] });
  const line = await connect(party, 0);
  await succeed(party.move(0, 'decline'));
  await line.until(({ view }) => view.moves.some((entry) => entry.startsWith('1 ')));
  const metrics = await metricsOf(server.url);
  expect(metrics).toMatchObject({ potluck_tables: 1, potluck_sockets: 1, potluck_move_seconds_count: 1 });
  expect(metrics['potluck_bot_seconds_sum{level="expert"}']).toBeGreaterThan(0);
  const silent = createConnection(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  await new Promise((resolve) => silent.write('POST /api/tables HTTP/1.1\r\n', resolve));
  expect(await server.stop()).toBe(0);
  expect(await line.closed).toBe(1012);
  const events = server.output.stderr.trim().split('\n').map(JSON.parse);
  expect(events.map(({ level, msg }) => `${level} ${msg.split(' ')[0]}`)).toEqual([
    'info Listening',
    'info Table',
    'info Stopped',
  ]);
});

test('the welcome comes before the log, which loses no line', async () => {
  const folder = temporaryFolder();
  const both = openSync(join(folder, 'output'), 'a');
  const flags = ['--port', '0', '--host', '127.0.0.1', '--data', folder, '--log-level', 'info'];
  const child = spawn(process.execPath, [MAIN, 'serve', ...flags], { stdio: ['ignore', both, both] });
  closeSync(both);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = () => readFileSync(join(folder, 'output'), 'utf8');
  await eventually(output).toContain('Listening');
  expect(output()).toMatch(/^Potluck is ready[^{]*Tables are kept in .*\n\{.*Listening/);
});

test('what stops it starting is named, without a stack trace or a password', async () => {
  const data = temporaryFolder();
  writeFileSync(join(data, 'file'), '');
  const cases = [
    [['--port', `${await occupy(0)}`], 1, 'is in use'],
    [['--port', 'eighty'], 2, 'from 0 to 65535'],
    [['--data', join(data, 'file')], 1, 'not a folder'],
    [['--push-hosts', 'known,*'], 2, '"*" is not "known", a host'],
    [['--push-contact', 'mailto:ada@localhost'], 2, 'at a public domain'],
    [['--trust-proxy', 'true'], 2, '--trust-proxy takes addresses'],
    [['--database', 'mysql://ada:hunter2@127.0.0.1/cards'], 2, 'must be a URL such as postgres://'],
    [['--database', `postgres://ada:hunter2@127.0.0.1:${await freePort()}/cards`], 1, 'Cannot open PostgreSQL at'],
  ];
  for (const [flags, status, words] of cases) {
    const { exited, output } = runPotluck(['serve', '--data', data, ...flags]);
    expect([await exited, output]).toEqual([status, { stdout: '', stderr: expect.stringContaining(words) }]);
    expect(output.stderr).not.toMatch(/hunter2|\n\s+at /);
  }
});
