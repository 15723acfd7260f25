// A real server, and the steps that bring people to one of its tables.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../../src/server/testing/folders.ts';
import { serve } from '../../src/server/testing/process.ts';

/** A name that is not localhost, so that browsers withhold whatever needs HTTPS. Launch with `HOME_NETWORK`. */
const HOME_NAME = 'cards.test';
export const HOME_NETWORK = [`--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`, '--no-proxy-server'];

export const overHomeNetwork = (url: string): string => url.replace('127.0.0.1', HOME_NAME);

export interface TableServer {
  readonly url: string;
  /** The store's folder. */
  readonly data: string;
  /** As in a power cut. */
  kill(): Promise<unknown>;
  /** At the same address, with the same store. */
  start(): Promise<void>;
}

/** The built `potluck serve`, until the test ends. */
export async function serveTables(...flags: string[]): Promise<TableServer> {
  const data = temporaryFolder();
  let server = await serve('--data', data, ...flags);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return {
    url: `${server.url}/`,
    data,
    kill: () => server.stop('SIGKILL'),
    async start() {
      server = await serve('--data', data, ...flags, '--port', new URL(server.url).port);
    },
  };
}

/** A reverse proxy that serves `url` under /games/cards/ and nowhere else, until the test ends. */
export async function proxyUnderSubPath(url: string): Promise<{ url: string; strays: string[] }> {
  const PREFIX = '/games/cards';
  const target = { host: '127.0.0.1', port: Number(new URL(url).port) };
  const strays: string[] = [];
  const sockets = new Set<Socket>();
  const proxy = createServer((asked, answer) => {
    const { url: path = '', method, headers } = asked;
    if (!path.startsWith(`${PREFIX}/`)) {
      strays.push(path);
      answer.writeHead(404).end();
      return;
    }
    const passed = request({ ...target, path: path.slice(PREFIX.length), method, headers, agent: false }, (response) =>
      response.pipe(answer.writeHead(response.statusCode ?? 502, response.headers)),
    );
    asked.pipe(
      passed.on('error', () => (answer.headersSent ? answer.destroy() : answer.writeHead(502).end('Bad gateway'))),
    );
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', ({ url: path = '', headers }, client) => {
    const server = connect(target);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    server.write([`GET ${path.slice(PREFIX.length)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${PREFIX}/`, strays };
}

export const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).last().click();

export const choose = (page: Page, group: string, name: string | RegExp): Promise<void> =>
  page.getByRole('group', { name: group, exact: true }).first().getByRole('radio', { name, exact: true }).check();

/** Opens the controls of the rules form: one group of them, or all. */
export async function changeRules(page: Page, group = ''): Promise<void> {
  await page.locator('.rules-form > details > summary').press('Enter');
  const groups = page.locator('.rule-groups summary', { hasText: group });
  await groups.first().waitFor();
  for (const each of await groups.all()) await each.press('Enter');
}

/** The names of the sets that the rules form offers. `which` narrows them, as `:checked` does. */
export const ruleSets = (page: Page, which = ''): Promise<string> =>
  page
    .locator(`.rules-form > fieldset input${which}`)
    .evaluateAll((all) => all.map((input) => input.nextSibling?.textContent).join(', '));

/** From the form that makes a table. Returns the invite link. */
export async function makeTable(page: Page, name: string, players: number): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await choose(page, 'Players', `${players}`);
  await press(page, 'Make the table');
  return page.getByLabel('Invite link').inputValue();
}

export async function sitDown(page: Page, invite: string, name: string): Promise<void> {
  await page.goto(invite);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Sit down');
  await page.getByText('Waiting for').waitFor();
}
