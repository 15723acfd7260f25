// Being called to a table: from the offer, through a push service on loopback, to the real service worker.
import { expect, test } from 'vitest';
import { calling, playUntil } from '../src/server/push/testing/calling.ts';
import { request, seatParty, succeed } from '../src/server/testing/client.ts';
import { PHONE } from './testing/browser.ts';
import {
  asInstalled,
  changeSubscription,
  deliver,
  dispatch,
  iPhone,
  notificationsOf,
  provideTray,
  setHidden,
  subscribeAt,
  watchDevice,
  withoutPush,
} from './testing/pushing.ts';
import { HOME_NETWORK, overHomeNetwork, press, proxyUnderSubPath } from './testing/tables.ts';
import { eventually, handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors(HOME_NETWORK);
const seatLink = (url, { id, tokens }) => `${url}#/t/${id}?seat=${tokens[1]}`;
const seen = (where, name) => eventually(() => where.evaluate((name) => globalThis[name], name));

test('under a sub-path, a player opts in, is called in their language, taps, returns, and opts out', async () => {
  const server = await calling();
  const { url, strays } = await proxyUnderSubPath(server.url);
  const party = await seatParty(server.url);
  const [first, renewed, changed] = [1, 2, 3].map(() => server.service.open());
  const page = await visitor({
    ...PHONE,
    serviceWorkers: 'allow',
    timezoneId: 'Asia/Tokyo',
  });
  await subscribeAt(page, [first, renewed]);
  for (const standIn of [provideTray, watchDevice]) await page.addInitScript(standIn);
  const linked = () => page.waitForResponse((response) => response.url().endsWith('/calls') && response.ok());
  const called = (inbox) => eventually(() => server.pass(0, 1).then(() => inbox.received.length));
  const subscription = async () => {
    const [owner] = await server.store.listOwners('push-device/', '', 1);
    return owner && JSON.parse((await server.store.readDocuments([{ owner, name: 'subscription' }]))[0]).subscription;
  };

  await page.goto(seatLink(url, party));
  await see(page, 'Want a notification');
  await inspect(page, 'call-offer');
  await Promise.all([linked(), press(page, 'Notify me')]);
  await page.getByLabel('Quiet hours').check();
  await page.getByLabel('Until').fill('07:30');
  await inspect(page, 'call-settings');
  await eventually(subscription).toMatchObject({ quiet: { from: '22:00', to: '07:30', timeZone: 'Asia/Tokyo' } });
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Español' }).check();
  await page.keyboard.press('Escape');
  await eventually(subscription).toMatchObject({ language: 'es' });
  const [worker] = page.context().serviceWorkers();
  for (const standIn of [provideTray, watchDevice]) await worker.evaluate(standIn);

  await succeed(party.post('start', 0));
  await playUntil(party, 1);
  await handOf(page);
  await seen(page, 'awake').toBe(1);
  await seen(page, 'badge').toBe(1);
  await server.pass();
  expect(first.received).toEqual([]);
  await setHidden(page, true);
  await seen(page, 'awake').toBe(0);
  first.answers.push((response) => response.writeHead(410).end());
  await called(first).toBe(1);
  const { message } = first.received[0];
  await deliver(page, JSON.stringify(message));
  await eventually(() => notificationsOf(worker)).toEqual([['Te toca', 'Seises con Player 0 y Player 2']]);
  await seen(worker, 'badge').toBe(1);
  await deliver(page, JSON.stringify({ ...message, kind: 'clock' }));
  await eventually(() => notificationsOf(worker)).toEqual([['Se te acaba el tiempo', expect.any(String)]]);

  // Coming back clears the notification, and replaces the subscription that the service said was gone.
  await setHidden(page, false);
  await eventually(() => notificationsOf(worker)).toEqual([]);
  await eventually(subscription).toMatchObject(renewed.subscription);
  await party.next();
  await seen(page, 'badge').toBe(0);

  await page.goto(`${url}#/pad`);
  await seen(page, 'awake').toBe(0);
  await changeSubscription(worker, changed);
  await playUntil(party, 1);
  await called(changed).toBe(1);
  await deliver(page, JSON.stringify(changed.received[0].message));
  await eventually(() => notificationsOf(worker)).toHaveLength(1);
  // Only a real tap may focus a window.
  await worker.evaluate(() => void Object.assign(WindowClient.prototype, { focus: async () => {} }));
  await dispatch(worker, 'notificationclick');
  await handOf(page);
  expect(page.url()).toBe(`${url}#/t/${party.id}`);

  await page.goto(url);
  await page.getByRole('button', { name: /^Olvidar/ }).click();
  const [unlinked] = await Promise.all([
    linked(),
    page
      .getByRole('dialog')
      .getByRole('button', { name: /^Olvidar/ })
      .click(),
  ]);
  expect(unlinked.request().postDataJSON().on).toBe(false);

  await deliver(page, 'not JSON');
  await eventually(() => notificationsOf(worker)).toEqual([[expect.any(String), 'Potluck']]);
  await press(page, 'Ajustes');
  await page.getByLabel('Avísame cuando me toque').uncheck();
  await eventually(subscription).toBeUndefined();
  expect(strays).toEqual([]);
});

test('an iPhone is shown the way to the Home Screen, and the seat goes along without being in any request', async () => {
  const server = await calling();
  const url = `${server.url}/`;
  const party = await seatParty(server.url);
  const asked = [];
  async function open(address, ...setUps) {
    const page = await visitor({ ...PHONE, ...iPhone('17.5') });
    page.context().on('request', (request) => asked.push(request.url()));
    for (const setUp of setUps) await page.addInitScript(setUp);
    await page.goto(address);
    return page;
  }

  const safari = await open(seatLink(url, party), withoutPush);
  await see(safari, 'must first be on your Home Screen');
  const family = await succeed(request(server.url, 'api/families', null, { name: 'The Warsames', founder: 'Ada' }));
  const membership = [`potluck:family/${family.id}/token`, JSON.stringify({ format: 1, data: family.token })];
  await safari.evaluate(([key, text]) => localStorage.setItem(key, text), membership);
  await press(safari, 'Show me how');
  await see(safari, 'Add to Home Screen');
  await safari.reload();
  await see(safari, 'Add to Home Screen');
  await inspect(safari, 'home-screen-steps');
  const manifest = await (await safari.context().newCDPSession(safari)).send('Page.getAppManifest');
  const { start_url: _, ...usual } = await (await fetch(`${url}manifest.webmanifest`)).json();
  expect(JSON.parse(manifest.data)).toEqual(usual);
  const startUrl = manifest.manifest.startUrl;
  expect(startUrl).toBe(safari.url());
  await safari.getByRole('link', { name: 'Back' }).click();
  await see(safari, 'Waiting for');

  await succeed(party.post('start', 0));
  await playUntil(party, 2);
  const app = await open(startUrl, asInstalled, provideTray);
  expect(await handOf(app)).toHaveLength((await party.look(1)).view.hand.length);
  await see(app, 'Be told when it is your turn?');
  await inspect(app, 'call-strip');
  await press(app, 'Not now');
  await press(app, 'Menu');
  await press(app, 'Notifications');
  expect(await app.getByLabel('Tell me when it is my turn').isChecked()).toBe(false);
  // Every later launch starts at the same address.
  await app.goto('about:blank');
  await app.goto(startUrl);
  await see(app, 'Carry on');
  await see(app, 'The Warsames');

  const older = await open(`${url}#/home-screen`, asInstalled);
  await older.getByLabel('Paste the link').fill('nonsense');
  await press(older, 'Open');
  await see(older, 'That is not a link');
  await older.getByLabel('Paste the link').fill(startUrl);
  await press(older, 'Open');
  await handOf(older);
  expect([...asked, manifest.url, manifest.data].filter((text) => text.includes(party.tokens[1]))).toEqual([]);
});

test('where notifications cannot work, the lobby says why', async () => {
  const { url } = await calling();
  const party = await seatParty(url);
  const page = await visitor({ ...PHONE, ...iPhone('16.3') });
  await page.addInitScript(withoutPush);
  await page.goto(seatLink(`${url}/`, party));
  await see(page, 'Notifications need iOS 16.4 or later.');
  await page.goto(seatLink(overHomeNetwork(`${url}/`), party));
  await see(page, 'Notifications need an address that starts with https');
});
