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

function visitorWith(file) {
  const localStorage = Object.entries(read(file)).map(([name, value]) => ({ name, value }));
  return visitor({
    ...PHONE,
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
  });
}

test.each(versions)('everything that version %s saved still opens', async (version) => {
  const { name, finished, local, online } = read(`${version}.expected.json`);
  const page = await visitorWith(`${version}.json`);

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

test('half-filled forms, a chat draft and an unanswered request for a seat still open', async () => {
  const page = await visitorWith('drafts-format-1.json');
  await page.goto(`${site.url}#/new/sixes`);
  await page.getByRole('radio', { name: /^Our own/, checked: true }).waitFor();
  await see(page, '13 chips');
  await page.goto(`${site.url}#/host/ten-pennies`);
  await page.getByRole('radio', { name: '7', exact: true, checked: true }).waitFor();
  await page.goto(`${site.url}#/pad/new/sixes`);
  expect(await page.locator('.pad-names input').first().inputValue()).toBe('Amina');

  const id = 'hazvqkspemqmcqc1d9f3cq8e6y';
  const { table } = read('0.1.0.expected.json').online;
  const asked = [];
  await page.route('**/seats', (route) => {
    asked.push(route.request().postDataJSON());
    return route.fulfill({ json: { seq: 1, seat: 0, token: 'token' } });
  });
  await page.routeWebSocket(/\/live$/, (socket) =>
    socket.onMessage((text) => JSON.parse(text).token && socket.send(JSON.stringify({ type: 'table', ...table, id }))),
  );
  await page.goto(`${site.url}#/t/${id}`);
  await page.getByRole('button', { name: /^Chat/ }).click();
  expect(await page.getByLabel('Say something').inputValue()).toBe('Half a thought');
  expect(asked[0]).toEqual({ name: 'Ada', requestId: '638cc99f8ede2354eac78fb55a55633a' });
});

test('a place in a family, and a request to be let in to another, still open', async () => {
  const page = await visitorWith('family-format-1.json');
  const hello = new Promise((heard) => page.routeWebSocket(/\/live$/, (socket) => socket.onMessage(heard)));
  await page.route('**/api/families/**', (route) => route.abort());
  await page.goto(`${site.url}#/f/hazvqkspemqmcqc1d9f3cq8e6y`);
  await see(page, '4821');
  await page.goto(site.url);
  await page.getByRole('link', { name: 'The Okafors' }).click();
  expect(JSON.parse(await hello)).toEqual({ token: 'q4n8w2kd7xc5m1vz9e3hr6ts0byg8j2p5f7a4d1c' });
});
