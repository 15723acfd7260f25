// The real Caddy on loopback, with the shipped recipe that routes by table.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findCaddy } from '../../../scripts/programs.js';
import { freePort } from './postgres.ts';
import { removeFolder } from './remove.ts';

const RECIPE = fileURLToPath(new URL('../../../deploy/by-table.Caddyfile', import.meta.url));

export interface RunningProxy {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
}

export async function startProxy(servers: readonly string[]): Promise<RunningProxy> {
  const program = findCaddy();
  if (!program) throw new Error('Caddy was not found. Install it, and put it on the path.');
  const home = mkdtempSync(join(tmpdir(), 'potluck-caddy-'));
  writeFileSync(join(home, 'Caddyfile'), `{\nadmin off\ndefault_bind 127.0.0.1\n}\nimport "${RECIPE}"\n`);
  const url = `http://127.0.0.1:${await freePort()}`;
  const upstreams = servers.map((server) => new URL(server).host).join(' ');
  const env = { DOMAIN: url, UPSTREAMS: upstreams, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const caddy = spawn(program, ['run'], { cwd: home, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(caddy, 'close');
  const kill = (): boolean => caddy.kill('SIGKILL');
  process.once('exit', kill);
  await new Promise<void>((resolve, reject) => {
    let said = '';
    caddy.stderr.on('data', (text) => {
      said = said.slice(-2000) + text;
      if (said.includes('serving initial configuration')) resolve();
    });
    closed.then(() => reject(new Error(`Caddy stopped:\n${said}`)), reject);
  });
  return {
    url,
    pid: caddy.pid as number,
    async stop() {
      process.off('exit', kill);
      kill();
      await closed;
      removeFolder(home);
    },
  };
}
