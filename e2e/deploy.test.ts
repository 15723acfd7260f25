// The files that put Potluck online. Their settings are given to the real server, and the Caddyfile to the real Caddy.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { parse } from 'yaml';
import { findCaddy, findChecker } from '../scripts/programs.js';
import { temporaryFolder } from '../src/server/testing/folders.ts';
import { freePort } from '../src/server/testing/postgres.ts';
import { runPotluck, served } from '../src/server/testing/process.ts';

const run = promisify(execFile);
const read = (file) => readFileSync(file, 'utf8');
const TABLE = { game: 'sixes', players: 3, name: 'Ann' };
const ON_LOOPBACK = { POTLUCK_HOST: '127.0.0.1', PORT: '0' };

async function serveWith(env, args = ['serve']) {
  const server = await served(runPotluck(args, { ...env, ...ON_LOOPBACK, POTLUCK_DATA: temporaryFolder() }));
  onTestFinished(() => server.stop());
  return server;
}

/** A variable that the command does not read would be ignored without a word. */
async function expectAllRead(env) {
  const help = runPotluck(['serve', '--help']);
  await help.exited;
  const known = help.output.stdout.match(/POTLUCK_\w+/g);
  expect(known).toEqual(expect.arrayContaining(Object.keys(env).filter((name) => name.startsWith('POTLUCK_'))));
}

describe('render.yaml', () => {
  const blueprint = parse(read('render.yaml'));
  const [{ envVars, ...service }] = blueprint.services;
  const env = Object.fromEntries(envVars.filter((each) => 'value' in each).map(({ key, value }) => [key, value]));

  test("has only fields and values from Render's Blueprint reference", async () => {
    expect(Object.keys(blueprint)).toEqual(['services']);
    expect(service).toEqual({
      type: 'web',
      name: 'potluck',
      runtime: 'node',
      plan: 'starter',
      autoDeployTrigger: 'off',
      buildCommand: 'npm run build',
      startCommand: expect.any(String),
      healthCheckPath: '/readyz',
      disk: { name: expect.any(String), mountPath: '/var/data', sizeGB: 1 },
    });
    for (const value of Object.values(env)) expect(value).toBeTypeOf('string');
    expect(envVars.filter(({ key }) => !(key in env))).toEqual([{ key: 'POTLUCK_PASSPHRASE', sync: false }]);
    expect(env).toMatchObject({ POTLUCK_HOST: '0.0.0.0', POTLUCK_DATA: `${service.disk.mountPath}/potluck` });
    await expectAllRead(env);
  });

  test.skipIf(process.platform === 'win32')('starts a server that knows its address and its visitors', async () => {
    const platform = { RENDER_EXTERNAL_URL: 'https://potluck-x.onrender.com' };
    const words = service.startCommand.replace('exec node dist/cli/main.js', "printf '%s\\n'");
    const args = (await run('/bin/sh', ['-c', words], { env: platform })).stdout.trim().split('\n');
    const { url } = await serveWith({ ...env, POTLUCK_PASSPHRASE: 'plum jam', POTLUCK_TABLES_PER_MINUTE: '1' }, args);
    const statusOf = async (path, options) => (await fetch(url + path, options)).status;
    expect([await statusOf(service.healthCheckPath), await statusOf('/metrics')]).toEqual([200, 404]);
    expect(await (await fetch(url)).text()).toContain(`${platform.RENDER_EXTERNAL_URL}/preview.png`);

    const makeTable = (visitor) =>
      statusOf('/api/tables', {
        method: 'POST',
        headers: { 'x-forwarded-for': `${visitor}, 104.22.17.40, 10.21.157.68` },
        body: JSON.stringify({ ...TABLE, passphrase: 'plum jam' }),
      });
    // Two visitors behind one of Cloudflare's addresses each get their own allowance.
    expect([await makeTable('203.0.113.1'), await makeTable('203.0.113.2')]).toEqual([200, 200]);
  });

  const hasNoDisk = process.platform === 'linux' && statSync(tmpdir()).dev === statSync('/').dev;
  test.runIf(hasNoDisk)('without its disk, is refused before a store is made', async () => {
    const data = join(temporaryFolder(), 'potluck');
    const { exited, output } = runPotluck(['serve'], { ...env, ...ON_LOOPBACK, POTLUCK_DATA: data, RENDER: 'true' });
    expect([await exited, existsSync(data)]).toEqual([1, false]);
    expect(output.stderr).toContain('Add a disk');
  });
});

describe('the container', () => {
  const dockerfile = read('Dockerfile').replaceAll('\\\n', '');
  const instruction = (name) => dockerfile.match(new RegExp(`^${name} (.*)`, 'm'))[1];
  const env = Object.fromEntries(
    instruction('ENV')
      .split(/ +/)
      .map((pair) => pair.split('=')),
  );

  test('is not root, keeps its data in a volume, closes /metrics, and is healthy only while it serves', async () => {
    expect([instruction('USER'), instruction('VOLUME')]).toEqual(['1000:1000', env.POTLUCK_DATA]);
    await expectAllRead(env);
    const server = await serveWith(env, JSON.parse(instruction('CMD')));
    expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
    const [, ...check] = JSON.parse(instruction('HEALTHCHECK').split('CMD')[1]);
    const checkHealth = () => run(process.execPath, check, { env: { PORT: new URL(server.url).port } });
    await checkHealth();
    await server.stop();
    await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
  });

  test.skipIf(process.platform === 'win32')('uses PostgreSQL once that profile has been started', async () => {
    const { potluck, postgres } = parse(read('compose.yaml')).services;
    for (const { volumes } of [potluck, postgres]) expect(volumes).toContain('postgres-socket:/run/postgresql');
    const shared = temporaryFolder();
    const runUpTo = async (script, last, instead) =>
      (await run('/bin/sh', ['-c', script.replaceAll('/run/postgresql', shared).replace(last, instead)], { env: {} }))
        .stdout;
    const database = () => runUpTo(read('deploy/potluck.sh'), /exec node.*/, 'printenv DATABASE_URL || true');
    expect(await database()).toBe('');
    await runUpTo(postgres.entrypoint.at(-1), /exec .*/, 'true');
    expect(await database()).toBe(`postgres://${postgres.environment.POSTGRES_USER}@/potluck?host=${shared}\n`);
  });

  test.runIf(findChecker('docker-compose'))('needs only a domain name from compose.yaml', async () => {
    const none = join(temporaryFolder(), 'none');
    writeFileSync(none, '');
    const config = async (given, ...flags) => {
      const args = ['--env-file', none, ...flags, 'config', '--format', 'json'];
      return JSON.parse((await run(findChecker('docker-compose'), args, { env: given })).stdout).services;
    };
    await expect(config({})).rejects.toThrow('Put DOMAIN=');
    const domain = { DOMAIN: 'cards.example.com' };
    const plain = await config(domain);
    expect(Object.keys(plain)).toEqual(['caddy', 'potluck']);
    expect(plain.potluck.environment.POTLUCK_PUBLIC_URL).toBe('https://cards.example.com/');
    expect(plain.potluck.ports).toBeUndefined();
    await expectAllRead(plain.potluck.environment);
    const chosen = await config(domain, '--profile', 'postgres');
    expect(chosen.potluck.depends_on.postgres.condition).toBe('service_healthy');
    expect(chosen.postgres.network_mode).toBe('none');
  });

  test('has a Caddyfile that carries the page, the API and a WebSocket over HTTPS', async () => {
    const [port, home] = [await freePort(), temporaryFolder()];
    const origin = `https://localhost:${port}`;
    const server = await serveWith({ ...env, POTLUCK_PUBLIC_URL: origin, POTLUCK_TRUST_PROXY: 'loopback' });
    // Caddy's own authority signs, so nothing outside is asked, and nothing is installed on this computer.
    const options = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
    const settings = ['{', ...options, 'default_bind 127.0.0.1', '}', `import "${resolve('deploy/Caddyfile')}"`];
    writeFileSync(join(home, 'Caddyfile'), settings.join('\n'));
    const caddy = spawn(findCaddy(), ['run'], {
      cwd: home,
      env: {
        DOMAIN: `localhost:${port}`,
        UPSTREAM: new URL(server.url).host,
        XDG_DATA_HOME: home,
        XDG_CONFIG_HOME: home,
      },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const closed = once(caddy, 'close');
    onTestFinished(() => caddy.kill('SIGKILL') && closed);
    let log = '';
    caddy.stderr.on('data', (said) => {
      log += said;
    });
    await expect.poll(() => log, { timeout: 60_000 }).toContain('certificate obtained successfully');

    const tls = { ca: read(join(home, 'caddy/pki/authorities/local/root.crt')), family: 4, headers: { origin } };
    async function ask(path, body) {
      const asked = request(origin + path, { ...tls, method: body ? 'POST' : 'GET' }).end(JSON.stringify(body));
      const [answer] = await once(asked, 'response');
      return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
    }
    await expect
      .poll(() => ask('/'), { timeout: 60_000 })
      .toMatchObject({
        status: 200,
        headers: { 'strict-transport-security': expect.stringContaining('max-age') },
      });
    expect((await ask('/metrics')).status).toBe(404);
    const { id, token } = JSON.parse((await ask('/api/tables', TABLE)).body);
    const socket = new WebSocket(`wss://localhost:${port}/api/tables/${id}/live`, tls);
    await once(socket, 'open');
    socket.send(JSON.stringify({ token }));
    expect(String((await once(socket, 'message'))[0])).toContain('"Ann"');
    socket.close();
  });
});

describe('the GitHub workflows', () => {
  const commandsOf = (name) =>
    Object.values(parse(read(`.github/workflows/${name}.yml`)).jobs).flatMap(({ steps }) =>
      steps.map((step) => step.run),
    );

  test('run the same commands as a person does', () => {
    expect(commandsOf('test')).toContain('.ci/run');
    expect(commandsOf('pages')).toContain('npm run site');
  });

  test.runIf(findChecker('actionlint'))('pass actionlint', async () => {
    const files = ['test', 'pages'].map((name) => `.github/workflows/${name}.yml`);
    await expect(run(findChecker('actionlint'), files)).resolves.toMatchObject({ stdout: '' });
  });
});
