// What each released version left in a browser. Add a pair of files for a new version; never change an old one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playUntil } from './table-player.ts';
import { PHONE } from './testing/browser.ts';
import { handOf, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();

const FOLDER = new URL('../fixtures/browser/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
const versions = readdirSync(FOLDER).flatMap((name) => /^(.*)\.expected\.json$/.exec(name)?.[1] ?? []);

test.each(versions)('everything that version %s saved still opens', async (version) => {
  const { name, finished, local, online } = read(`${version}.expected.json`);
  const localStorage = Object.entries(read(`${version}.json`)).map(([key, value]) => ({ name: key, value }));
  const page = await visitor({
    ...PHONE,
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
  });

  // The server of that day, which has since ended the game.
  const tokens = [];
  await page.routeWebSocket(/\/live$/, (socket) =>
    socket.onMessage((text) => {
      const { token } = JSON.parse(text);
      if (token) tokens.push(token);
      socket.send(JSON.stringify(token ? { type: 'table', ...online.table } : { type: 'heartbeat', now: 0 }));
    }),
  );
  await page.route('**/rounds', (route) => route.fulfill({ json: online.record }));

  await page.goto(site.url);
  for (const words of ['6 players · Quick', '3 players · Standard, with changes']) await see(page, words);
  expect(await page.getAttribute('html', 'data-four-colour')).toBe('');

  await page.getByRole('link', { name: /This device/ }).click();
  expect(await handOf(page)).toEqual(local.hand);
  expect(await page.getAttribute('.table', 'data-stage')).toBe('play');
  await playUntil(page, 'discard', 'tap');

  await page.goto(site.url);
  await page.getByRole('link', { name: /Online ·/ }).click();
  await see(page, /Deal checked: .* Your own randomness was in the mix/);
  expect(tokens[0]).toBe(online.token);

  await page.goto(`${site.url}#/replay/${finished}`);
  await see(page, name);
  await page.goto(`${site.url}#/pad`);
  await see(page, 'Sixes · Әлия wins');
  await page.getByRole('link', { name: /Ten Pennies · Round 3/ }).click();
  await see(page, 'José');
  expect(await page.locator('.app-notices').innerText()).toBe('');
});
