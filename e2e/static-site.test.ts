import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { PHONE } from './testing/browser.ts';
import { button } from './testing/screens.ts';
import { BUILT_PAGE, servePage } from './testing/site.ts';
import { choose, press, serveTables } from './testing/tables.ts';
import { eventually, handOf, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const TABLE_LINK = `#/t/${'a'.repeat(26)}`;
const follow = (page, name) => page.getByRole('link', { name }).last().click();

test('the site that `npm run site` builds works under a sub-path, and then with its host gone', async () => {
  await promisify(execFile)(process.execPath, ['scripts/site.js']);
  const site = await servePage('site', '/ann/cards/');
  onTestFinished(site.close);
  const page = await visitor({ ...PHONE, serviceWorkers: 'allow', preferences: { pace: 'instant', sound: false } });
  const missing = [];
  page.context().on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto(site.url);
  await see(page, 'No online tables here');
  expect(await page.locator('meta[http-equiv=Content-Security-Policy]').count()).toBe(1);
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  expect(missing).toEqual([]);
  await site.close();

  const fromHome = async () => {
    await page.goto('about:blank');
    await page.goto(site.url);
  };
  await fromHome();
  await press(page, /^Play the bots/);
  expect(await handOf(page)).not.toEqual([]);
  await fromHome();
  await follow(page, 'Play together');
  await see(page, '2 people passing this device round');
  await press(page, 'Deal');
  await see(page, /Pass .*to Player/);
  await fromHome();
  await follow(page, 'Guided round');
  await button(page, 'Deal me in').press('Enter');
  expect(await handOf(page)).not.toEqual([]);
  await page.goto(`${site.url}#/pad/new/sixes`);
  await page.locator('.pad-names').waitFor();
  for (const [seat, box] of (await page.locator('.pad-names input').all()).entries()) await box.fill(`Aunt ${seat}`);
  await press(page, 'Start');
  await page.locator('.pad-seats').waitFor();
  await page.goto(site.url + TABLE_LINK);
  await see(page, 'This link cannot open here');
});

test("a copy of the server's page knows that it has no server, even where every address gives the page", async () => {
  const site = await servePage(BUILT_PAGE, '/copy/');
  onTestFinished(site.close);
  const page = await visitor(PHONE);
  await page.goto(site.url);
  await see(page, 'Play together');
  expect(await page.getByText('Invite family').count()).toBe(0);
  await follow(page, 'No online tables here');
  await see(page, 'This Potluck has no server');

  await page.route('**/api/**', (route) => route.fulfill({ path: `${BUILT_PAGE}/index.html` }));
  await page.goto(site.url + TABLE_LINK);
  await see(page, 'Ask whoever sent it for a new link');
  await page.goto(`${site.url}#/host/sixes`);
  await follow(page, 'Play on this device');
  await choose(page, 'People on this device', '1');
  await page.reload();
  await see(page, 'You and');
});

test('a page whose files come from a proxy still finds the server behind it', async () => {
  const { url } = await serveTables();
  const page = await visitor(PHONE);
  await page.route(url, (route) => route.fulfill({ path: `${BUILT_PAGE}/index.html` }));
  await page.goto(`${url}#/host/sixes`);
  await see(page, 'Make the table');
  await page.goto(`${url}#/`);
  await see(page, 'Invite family');
});
