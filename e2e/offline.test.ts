import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../src/server/testing/folders.ts';
import { playUntil } from './table-player.ts';
import { PHONE } from './testing/browser.ts';
import { backupOfWins } from './testing/history.ts';
import { shippedPuzzles } from './testing/puzzles.ts';
import { chooseFile } from './testing/screens.ts';
import { BUILT_PAGE, servePage } from './testing/site.ts';
import {
  choose,
  HOME_NETWORK,
  makeTable,
  overHomeNetwork,
  press,
  proxyUnderSubPath,
  serveTables,
} from './testing/tables.ts';
import { eventually, fixDeals, handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors(HOME_NETWORK);
const WITH_WORKER = { ...PHONE, serviceWorkers: 'allow', preferences: { pace: 'instant', sound: false } } as const;

const untilKept = (page) =>
  eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

test('after one visit to the home page, under a sub-path, it is installable and works with the server gone', async () => {
  const server = await serveTables();
  const { url } = await proxyUnderSubPath(server.url);
  const page = await visitor(WITH_WORKER);
  await fixDeals(page);
  await page.goto(url);
  await untilKept(page);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await devTools.send('Network.clearBrowserCache');
  await server.kill();

  await page.reload();
  await page.getByRole('link', { name: 'Rules' }).first().click();
  await see(page, /contract/);
  await page.goto(`${url}#/pad`);
  await see(page, 'Keep score');
  await page.goto(`${url}#/daily/sixes`);
  await press(page, 'Play today’s deal');
  await handOf(page);
  for (const game of ['sixes', 'ten-pennies']) {
    await page.goto(`${url}#/puzzles/${game}/${shippedPuzzles(game)[0].id}`);
    await press(page, 'Show the answer');
    await page.locator('.reason').waitFor();
  }
  await page.goto(`${url}#/backup`);
  await chooseFile(page, 'backup.json', backupOfWins());
  await press(page, 'Add to this device');
  await see(page, 'New finished games: 12.');
  await page.goto(`${url}#/progress`);
  await page.getByRole('img', { name: /^A chart of your wins/ }).waitFor();
  await page.goto(`${url}#/host/sixes`);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Make the table');
  await see(page, 'The server cannot be reached');

  await page.goto(`${url}#/new/sixes`);
  await choose(page, 'Bots', 'Expert');
  const working = page.waitForEvent('worker');
  await press(page, 'Deal');
  await playUntil(page, 'next', 'tap');
  expect(await (await working).evaluate(() => 'still running')).toBe('still running');
  await page.goto(url);
  await choose(page, 'Language', 'Қазақша');
  await see(page, 'Жалғастыру');
});

const builtFiles = () =>
  readdirSync(BUILT_PAGE, { recursive: true }).filter((path) => !/^assets$|\.(br|gz)$/.test(path));

/** Puts the built page in `folder` as if it were another version: every script and style sheet has a new name. */
function release(folder, version) {
  const assets = readdirSync(join(BUILT_PAGE, 'assets')).filter((name) => !/\.(br|gz)$/.test(name));
  const renamed = (text) => assets.reduce((changed, name) => changed.replaceAll(name, `${version}-${name}`), text);
  rmSync(join(folder, 'assets'), { recursive: true, force: true });
  mkdirSync(join(folder, 'assets'));
  for (const name of builtFiles()) {
    const text = renamed(readFileSync(join(BUILT_PAGE, name), 'latin1')).replaceAll('"revision":"', `$&${version}`);
    writeFileSync(join(folder, renamed(name)), text, 'latin1');
  }
}

/** Like `release`, with the service worker of the first release, which kept a cache for each version. */
function releaseWithFirstWorker(folder, version) {
  release(folder, version);
  const files = builtFiles().map((name) => name.replace(/^assets./, `assets/${version}-`).replace('index.html', ''));
  const worker = readFileSync(new URL('testing/first-service-worker.txt', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'service-worker.js'), `const BUILD = ${JSON.stringify({ version, files })};\n${worker}`);
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => new URL(url).pathname);
  });

const versionOf = (page) =>
  page.evaluate(() => /assets\/(v\d)/.exec(document.querySelector('script').src)[1]).catch(() => 'reloading');

async function serveVersion1(publish = release) {
  const folder = temporaryFolder();
  publish(folder, 'v1');
  const site = await servePage(folder);
  onTestFinished(() => site.close());
  return { url: site.url, upgrade: () => release(folder, 'v2') };
}

async function startSixes(page) {
  await press(page, /^Play the bots/);
  await playUntil(page, 'card', 'tap');
  return handOf(page);
}

test.each([
  ['this service worker', release],
  ['the first service worker', releaseWithFirstWorker],
])('after %s, a new version leaves a game its old parts, and takes over on the home page', async (_, publish) => {
  const { url, upgrade } = await serveVersion1(publish);
  const page = await visitor(WITH_WORKER);
  await fixDeals(page);
  await page.goto(url);
  await untilKept(page);
  await startSixes(page);

  upgrade();
  const other = await page.context().newPage();
  await other.goto(url);
  await eventually(() => versionOf(other)).toBe('v2');
  await other.close();

  // None of these has been fetched yet, and the server no longer has them.
  await press(page, 'Menu');
  await press(page, 'Settings');
  await see(page, 'Large print');
  for (let dialogs = 2; dialogs > 0; dialogs--) await press(page, 'Close');
  await playUntil(page, 'next', 'tap');
  expect(await versionOf(page)).toBe('v1');

  await page.evaluate(() => location.assign('#/'));
  await eventually(() => versionOf(page)).toBe('v2');
  // First, because looking into a cache that has just been deleted would make it again.
  await eventually(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await eventually(async () => (await cachedFiles(page)).filter((path) => path.includes('/v1-'))).toEqual([]);
  const kept = await cachedFiles(page);
  expect(kept.filter((path) => /index\.html|preview|polyfill|\.(br|gz)$/.test(path))).toEqual(['/index.html']);
  expect(kept).toContainEqual(expect.stringContaining('/assets/v2-'));
  await page.getByRole('link', { name: /^Sixes · round 2/ }).click();
  await playUntil(page, 'card', 'tap');
});

test('with no service worker, a game whose parts have gone reloads into the new version, at the same position', async () => {
  const { url, upgrade } = await serveVersion1();
  const page = await visitor({ ...WITH_WORKER, serviceWorkers: 'block' });
  await page.goto(url);
  const hand = await startSixes(page);
  upgrade();
  await press(page, 'Menu');
  await eventually(() => versionOf(page)).toBe('v2');
  expect(await handOf(page)).toEqual(hand);
  await press(page, 'Menu');
  await see(page, 'How to play');
});

const IPHONE = {
  ...PHONE,
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1',
};
const AT_RISK = 'Safari erases your score pads and seats after 7 days without a visit.';

/** The browser gives this answer when it is asked to keep the site's storage. */
const answerPersist = (page, answer) =>
  page.addInitScript((agrees) => {
    navigator.storage.persisted = async () => agrees && 'asked' in sessionStorage;
    navigator.storage.persist = async () => {
      sessionStorage.asked = 'yes';
      return agrees;
    };
  }, answer);

async function startPad(page, url) {
  await page.goto(`${url}#/pad/new/sixes`);
  await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
  expect(await page.evaluate('sessionStorage.asked')).toBe(undefined);
  await press(page, 'Start');
  await eventually(() => page.evaluate('sessionStorage.asked')).toBe('yes');
}

test('Safari is asked to keep the first pad or seat, and if it will not, their owner is told what to do', async () => {
  const { url } = await serveTables();
  const [refused, agreed, seated] = [await visitor(IPHONE), await visitor(IPHONE), await visitor(IPHONE)];
  await Promise.all([answerPersist(refused, false), answerPersist(agreed, true), answerPersist(seated, false)]);

  await refused.goto(url);
  await press(refused, 'Settings');
  await see(refused, AT_RISK);
  expect(await refused.locator('footer').innerText()).not.toContain(AT_RISK);
  await startPad(refused, url);
  await refused.goto(`${url}#/pad`);
  await refused.getByText(AT_RISK).click();
  await see(refused, 'Add to Home Screen');
  await inspect(refused, 'pads-at-risk');

  await startPad(agreed, url);
  await agreed.goto(url);
  await press(agreed, 'Settings');
  await see(agreed, 'This browser has agreed to keep');
  expect(await agreed.getByText(AT_RISK).count()).toBe(0);

  await seated.goto(`${url}#/host/sixes`);
  await makeTable(seated, 'Ada', 3);
  expect(await seated.evaluate('sessionStorage.asked')).toBe('yes');
  await seated.goto(url);
  await see(seated, AT_RISK);
  await inspect(seated, 'seat-at-risk');
});

test('Settings says why the page is not ready for offline use until it is, and passes on an offer to install', async () => {
  const folder = temporaryFolder();
  release(folder, 'v1');
  rmSync(join(folder, 'icon-512.png'));
  const site = await servePage(folder);
  onTestFinished(() => site.close());
  const page = await visitor(WITH_WORKER);
  await page.goto(site.url);
  await press(page, 'Settings');
  await see(page, 'the download did not finish');
  release(folder, 'v1');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByRole('dialog').getByText('Ready to play offline.').waitFor();

  await page.evaluate(() => {
    const prompt = async () => (document.title = 'Installing');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Add to Home Screen' }).scrollIntoViewIfNeeded();
  await inspect(page, 'settings-device');
  await press(page, 'Add to Home Screen');
  expect(await page.title()).toBe('Installing');

  await page.goto(overHomeNetwork(site.url));
  await press(page, 'Settings');
  await see(page, 'needs an address that starts with https');
});
