// `npm run dev`: Vite serves the page and reloads it on change; the server behind it is rebuilt and restarted on change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createServer } from 'vite';
import { root } from './run.js';

async function freePort() {
  const probe = createSocketServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function stop(child) {
  if (child?.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit');
}

const port = await freePort();
const page = await createServer({
  configFile: join(root, 'vite.config.ts'),
  root: join(root, 'src/web'),
  clearScreen: false,
  server: { proxy: { '/api': { target: `http://127.0.0.1:${port}`, ws: true } } },
});

let server;
let restarted = Promise.resolve();
async function restart() {
  await stop(server);
  // Tables made while developing are kept apart from real ones.
  const flags = ['--host', '127.0.0.1', '--port', `${port}`, '--data', '.cache/dev-tables', '--log-level', 'warn'];
  server = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...flags], {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  console.log('The server has started with the latest code.');
}

const compile = [
  'node_modules/typescript-7/bin/tsc',
  '-p',
  'tsconfig.node.json',
  '--watch',
  '--preserveWatchOutput',
  '--locale',
  'en',
];
const compiler = spawn(process.execPath, compile, { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
createInterface(compiler.stdout).on('line', (line) => {
  if (line.includes('Watching for file changes')) restarted = restarted.then(restart);
  else if (line !== '') console.log(line);
});

// Vite ends the process itself on a signal, so the children are stopped on the way out.
process.once('SIGINT', () => process.exit(0));
process.once('exit', () => {
  compiler.kill();
  server?.kill();
});

await page.listen();
page.printUrls();
