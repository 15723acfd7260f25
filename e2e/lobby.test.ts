import { expect, test } from 'vitest';
import { DOUBLE_TAP_MS } from '../src/web/ui/double-tap.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import {
  choose,
  HOME_NETWORK,
  makeTable,
  overHomeNetwork,
  press,
  proxyUnderSubPath,
  serveTables,
  sitDown,
} from './testing/tables.ts';
import { doubleTap, middleOf } from './testing/tap.ts';
import { eventually, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors(HOME_NETWORK);

const MARKUP = '<img src=x onerror=alert(1)><b>Bo';

test('over plain HTTP and under a sub-path, a link seats the family, and the host arranges the table', async () => {
  const proxy = await proxyUnderSubPath((await serveTables()).url);
  const url = overHomeNetwork(proxy.url);
  const [ada, bo, cy] = [await visitor(DESKTOP), await visitor(PHONE), await visitor(PHONE)];

  await ada.goto(url);
  expect(await ada.evaluate(() => [isSecureContext, 'subtle' in crypto, 'clipboard' in navigator])).toEqual([
    false,
    false,
    false,
  ]);
  await ada.getByRole('link', { name: 'Invite family' }).first().click();
  await choose(ada, 'House rules', /^Quick/);
  await inspect(ada, 'host');
  const invite = await makeTable(ada, 'Ada', 4);
  expect(invite).toBe(ada.url());
  expect(invite).toMatch(new RegExp(`^${url}#/t/\\w+$`));
  await see(ada, 'your browser’s randomness mixed in');

  await press(ada, 'Copy link');
  await ada.getByLabel('Say something').press('ControlOrMeta+v');
  expect(await ada.getByLabel('Say something').inputValue()).toBe(invite);

  await bo.goto(invite);
  await see(bo, 'Ada has a seat for you');
  await see(bo, 'Identical cards may share a set.');
  await inspect(bo, 'join');
  await bo.getByLabel('Your name').fill('   ');
  await press(bo, 'Sit down');
  await see(bo, 'A name needs 1 to');
  await sitDown(bo, invite, MARKUP);
  await sitDown(cy, invite, 'Cy');

  await bo.getByLabel('Say something').fill('<script>alert(1)</script> &amp; hello');
  await press(bo, 'Send');
  await press(cy, 'Well played');
  await see(ada, '👏');
  await eventually(() => ada.getByRole('log').innerText()).toContain(`${MARKUP} <script>alert(1)</script> &amp; hello`);
  expect(await ada.locator('main img, main script, main b').count()).toBe(0);
  await inspect(ada, 'lobby');
  await inspect(bo, 'lobby');

  await press(ada, 'Change the table');
  await choose(ada, 'Players', '2');
  await press(ada, 'Save');
  await see(ada, 'More people than that are seated');
  await choose(ada, 'Game', 'Sixes');
  await choose(ada, 'Players', '5');
  await choose(ada, 'House rules', /^Sevens/);
  await choose(ada, 'Time for a turn', '5 min');
  await ada.getByLabel('Allow hints').check();
  await inspect(ada, 'change-table');
  await press(ada, 'Save');
  for (const words of ['Seats: 3 of 5', 'A 7 opens each column', '5 min', 'Allowed']) await see(cy, words);

  await choose(ada, 'Bots', 'Strong');
  await press(ada, 'Add a bot');
  await see(cy, 'Bot · Strong');
  await press(ada, `Options for ${MARKUP}`);
  await inspect(ada, 'seat-options');
  await press(ada, 'Remove from the table');
  await see(bo, 'This seat is no longer yours');
  await inspect(bo, 'no-seat');
  await press(bo, 'Go to the table');
  await see(bo, 'Ada has a seat for you');

  await press(ada, 'Options for Ada');
  await press(ada, 'Leave the table');
  await press(ada, 'Go ahead');
  await see(ada, 'Card games for the whole family');
  expect(await ada.getByText('Carry on').count()).toBe(0);
  await see(cy, 'Start with 3 bots');
  expect(proxy.strays).toEqual([]);
});

test('a private link moves a seat, and the host can reissue a lost one in sight of all', async () => {
  const { url } = await serveTables();
  const [ada, bo, tablet] = [await visitor(PHONE), await visitor(PHONE), await visitor(PHONE)];
  await ada.goto(`${url}#/host/sixes`);
  const invite = await makeTable(ada, 'Ada', 3);
  await see(ada, 'This link works only on this computer');
  await sitDown(bo, invite, 'Bo');

  await press(bo, 'Options for Bo');
  await press(bo, 'Move my seat to another device');
  const first = await bo.getByRole('textbox', { name: 'Private link' }).inputValue();
  await inspect(bo, 'private-link');
  const asked = [];
  tablet.on('request', (request) => asked.push(request.url())).on('websocket', (socket) => asked.push(socket.url()));
  await tablet.goto(first);
  await see(tablet, 'Waiting for Ada');
  expect(tablet.url()).toBe(invite);
  expect(asked.map((address) => address.split('#')[0]).join()).not.toContain(first.split('=')[1]);

  await press(ada, 'Options for Bo');
  await press(ada, 'Make a new link to this seat');
  await press(ada, 'Go ahead');
  const second = await ada.getByRole('textbox', { name: 'Private link' }).inputValue();
  await press(ada, 'Close');
  await see(ada, 'was moved to a new link or device');
  for (const page of [bo, tablet]) await see(page, 'This seat is no longer yours');
  await bo.goto(second);
  await see(bo, 'Waiting for Ada');

  // Opening someone else's link, or a dead one, does not cost a browser its own seat.
  await ada.goto(first);
  await press(ada, 'Change seats');
  await see(ada, 'That link no longer holds a seat');
  await ada.reload();
  await see(ada, 'You · Host');

  await ada.getByRole('link', { name: 'Home' }).click();
  await ada.getByRole('link', { name: /Sixes · not started.*Online · today · Bo/ }).click();
  await see(ada, 'You · Host');
  await tablet.goto(`${url}#/t/nosuchtable`);
  await see(tablet, 'No such table');
});

test('a rematch’s link seats whoever had gone home, and offers a free seat to whoever had left', async () => {
  const { url } = await serveTables();
  const [ada, bo, cy] = [await visitor(PHONE), await visitor(PHONE), await visitor(PHONE)];
  await ada.goto(`${url}#/host/sixes`);
  const invite = await makeTable(ada, 'Ada', 3);
  await sitDown(bo, invite, 'Bo');
  await sitDown(cy, invite, 'Cy');
  await press(ada, 'Start the game');
  await bo.goto('about:blank');
  for (const button of ['Menu', 'Players and seats', 'Options for Cy', 'Leave the table', 'Go ahead'])
    await press(cy, button);
  await see(cy, 'Carry on');
  for (const button of ['Menu', 'End the game', 'End the game', 'Rematch']) await press(ada, button);
  await see(ada, 'Not here yet: Bo');

  await bo.goto(await ada.getByLabel('Invite link').inputValue());
  await see(bo, 'Waiting for Ada');
  await cy.goto(invite);
  await press(cy, 'Join the rematch');
  await press(cy, 'Sit down');
  await see(ada, 'Seats: 3 of 3');
  await ada.getByText('Not here yet').waitFor({ state: 'hidden' });
});

test('the second half of a double tap does not press what the first half brought under the finger', async () => {
  const { url } = await serveTables();
  const page = await visitor(PHONE);
  await page.goto(`${url}#/host/sixes`);
  await page.getByLabel('Your name').fill('Ada');
  const make = page.getByRole('button', { name: 'Make the table' });
  const start = page.getByRole('button', { name: /^Start with/ });
  // Wherever the two are laid out, they meet here.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.set-up-go .button.large { position: fixed; inset: 200px 0 auto; z-index: 99 }');
    document.adoptedStyleSheets = [sheet];
  });
  const place = await middleOf(make);
  await doubleTap(page, place, () => start.waitFor());
  await page.getByRole('button', { name: 'Add a bot' }).first().click();
  await see(page, 'Seats: 2 of 5');

  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.touchscreen.tap(place.x, place.y);
  await page.locator('.table').waitFor();
});
