// What a first visit fetches from the real server before the first card can be played, and who it fetches it from.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { playUntil } from '../e2e/table-player.ts';
import { launchBrowser, newVisitor, PHONE } from '../e2e/testing/browser.ts';
import { serve } from '../src/server/testing/process.ts';
import { report } from './report.ts';

const MOST_KB = 100;

const data = mkdtempSync(join(tmpdir(), 'potluck-weight-'));
const server = await serve('--data', data);
let thirdParty = 0;

const playBots = (nth: number) => (page: Page) => page.locator('.home-game .primary').nth(nth).click();

async function playExperts(page: Page): Promise<void> {
  await page.locator('a[href="#/new/ten-pennies"]').click();
  await page.getByRole('radio', { name: 'Expert' }).check();
  await page.getByRole('button', { name: 'Deal' }).click();
}

async function playOnline(page: Page): Promise<void> {
  await page.locator('a[href="#/host/ten-pennies"]').click();
  await page.locator('input[required]').fill('Ada');
  await page.locator('[type=submit]').click();
  await page.locator('.lobby .set-up-go button').click();
}

/** Gzipped kilobytes, which is what plain HTTP gets; Brotli is smaller. Workers' requests are counted too. */
async function weigh(
  browser: Browser,
  start: (page: Page) => Promise<void>,
  locale = 'en-GB',
): Promise<Record<string, number>> {
  const page = await newVisitor(browser, { ...PHONE, locale, serviceWorkers: 'allow' });
  const asked = new Set<string>();
  page.context().on('request', (request) => asked.add(request.url()));
  await page.goto(server.url);
  await start(page);
  await playUntil(page, 'card', 'tap');
  const urls = [...asked];
  await page.context().close();

  const own = urls.filter((url) => url.startsWith(`${server.url}/`));
  thirdParty += urls.length - own.length;
  const weights = { js: 0, css: 0 };
  for (const url of own) {
    const kind = (['js', 'css'] as const).find((ending) => url.endsWith(`.${ending}`));
    if (kind) weights[kind] += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length / 1000;
  }
  return weights;
}

const browser = await launchBrowser();
try {
  const target = { atMost: MOST_KB };
  const tenPennies = await weigh(browser, playBots(0));
  report('Script before the first card: Ten Pennies, bots', tenPennies.js, 'kB', target);
  report('Script before the first card: Sixes, bots', (await weigh(browser, playBots(1))).js, 'kB', target);
  report(
    'The same for Ten Pennies in Kazakh, the largest language',
    (await weigh(browser, playBots(0), 'kk')).js,
    'kB',
    target,
  );
  report('The same for Ten Pennies, hosting a table online', (await weigh(browser, playOnline)).js, 'kB', target);
  report('The same, hosting a table online in Kazakh', (await weigh(browser, playOnline, 'kk')).js, 'kB');
  report('The same with expert bots, if one has had to move', (await weigh(browser, playExperts)).js, 'kB');
  report('Styles before the first card: Ten Pennies, bots', tenPennies.css, 'kB');
  report('Requests to third parties', thirdParty, '', { atMost: 0 });
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true, force: true });
}
