// A screen for the whole room, and the phones beside it.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { familyAddress } from '../src/family/wire.ts';
import { type Party, succeed } from '../src/server/testing/client.ts';
import { threeRelatives } from '../src/server/testing/family.ts';
import { storagePrefixOf } from '../src/web/data/bookmarks.ts';
import { PHONE } from './testing/browser.ts';
import { layoutFaults } from './testing/geometry.ts';
import { LONG_NAMES } from './testing/layouts.ts';
import { screenshot } from './testing/screenshot.ts';
import { serveScene } from './testing/served-scenes.ts';
import { card, DRAWN, readyToMeld, readyToPlay } from './testing/table-page.ts';
import { crowdedTable, playedUntil, type Scene } from './testing/table-scenes.ts';
import { press, serveTables } from './testing/tables.ts';
import { eventually, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const SMALL = { viewport: { width: 1280, height: 720 } };
const LARGE = { viewport: { width: 1920, height: 1080 } };

const sitOn = (phone: Page, { url, id, tokens }: Party): Promise<unknown> =>
  phone.goto(`${url}/#/t/${id}?seat=${tokens[0]}`);

/** From the open dialog. */
async function codeOn(phone: Page): Promise<string> {
  const shown = await phone.getByText(/^\d{3} \d{3} \d{3}$/).textContent();
  return shown?.replaceAll(' ', '') ?? '';
}

async function typeCode(television: Page, code: string): Promise<void> {
  await see(television, 'Type the code');
  await television.keyboard.type(code);
}

async function pressKeys(television: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await television.keyboard.press(key);
}

/** Nothing scrolls, overlaps or lies outside the screen. */
async function fits(television: Page): Promise<void> {
  // A count is meant to lie on the back of a card.
  const faults = async () => (await layoutFaults(television)).filter((fault) => !fault.includes('.card.back'));
  await eventually(faults).toEqual([]);
  const strays = await television.evaluate(() =>
    [...document.querySelectorAll('.tv-layout *:not(.visually-hidden *)')].flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      return outside || element.matches('.overflows') ? [element.outerHTML.slice(0, 80)] : [];
    }),
  );
  expect(strays).toEqual([]);
}

test('a remote joins a table, which stays through a restart, to its end and into its rematch', async () => {
  const server = await serveTables();
  const party = await serveScene(server, readyToPlay());
  const [phone, television] = [await visitor(PHONE), await visitor(SMALL)];
  await television.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.documentElement.dataset.awake = 'yes';
      return { release: () => delete document.documentElement.dataset.awake };
    };
  });
  await sitOn(phone, party);
  await press(phone, 'Television');
  await see(phone, `${new URL(server.url).host}/tv`);
  const code = await codeOn(phone);
  await phone.getByLabel('Show just my hand').check();
  await inspect(phone, 'television-invitation');

  await television.goto(`${server.url}tv`);
  await see(television, 'Type the code');
  await pressKeys(television, 'Enter', 'ArrowUp', 'ArrowLeft', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'Backspace');
  await see(television, '51· ··· ···');
  await typeCode(television, code === '510000000' ? '1111111' : '0000000');
  await see(television, 'That code is wrong');
  await inspect(television, 'television-code');
  await typeCode(television, code);
  await television.getByRole('img', { name: 'QR code' }).waitFor();
  await television.locator('[data-awake]').waitFor({ state: 'attached' });
  await fits(television);
  await inspect(television, 'television-waiting');

  await succeed(party.post('start', 0));
  await see(television, 'Ana’s turn');
  await card(phone, '7D').waitFor();
  expect(await phone.locator('.felt :is(.seat, .card):visible').count()).toBe(0);
  await inspect(phone, 'hand-only-sixes');
  await card(phone, '7D').press('Enter');
  await see(television, 'Hodan’s turn');
  expect(await television.locator('.tv .card:not(.seat *)').count()).toBe(2);

  await server.kill();
  await see(television, 'Reconnecting');
  await server.start();
  await succeed(party.post('end', 0));
  await see(television, 'The game was ended early');
  await television.reload();
  await see(television, /win/);
  await fits(television);
  await screenshot(television, 'television-end');
  const rematch = await succeed(party.post<{ id: string }>('rematch', 0));
  await eventually(() => phone.evaluate(() => localStorage.getItem('potluck:hand-only'))).toContain(rematch.id);
  await television.getByRole('img', { name: 'QR code' }).waitFor();

  await pressKeys(television, 'ArrowUp', 'Enter');
  await see(television, 'Disconnect this screen?');
  await pressKeys(television, 'ArrowLeft', 'Enter');
  await see(television, 'Type the code');
  await television.locator('[data-awake]').waitFor({ state: 'detached' });
});

test('crowded tables, an offer and the end of a round fit both sizes of screen, and show no hand', async () => {
  const server = await serveTables();
  const television = await visitor({ ...SMALL, preferences: { language: 'kk' } });
  const phone = await visitor(PHONE);
  async function show(scene: Scene): Promise<Party> {
    const party = await serveScene(server, scene);
    await succeed(party.post('start', 0));
    // A browser that holds a seat must still be shown no hand.
    const saved = { television: { table: party.id }, [`${storagePrefixOf(party.id)}token`]: party.tokens[0] };
    await television.evaluate((values) => {
      for (const [key, data] of values) localStorage.setItem(`potluck:${key}`, JSON.stringify({ format: 1, data }));
    }, Object.entries(saved));
    await television.reload();
    await television.locator('.tv-seats').waitFor();
    return party;
  }
  async function check(name: string): Promise<void> {
    expect(await television.locator('.card:not(.centre *, .back)').count()).toBe(0);
    for (const { viewport } of [LARGE, SMALL]) {
      await television.setViewportSize(viewport);
      await fits(television);
    }
    await screenshot(television, `television-${name}`);
  }
  await television.goto(`${server.url}tv`);

  await show({ ...crowdedTable(), names: LONG_NAMES });
  await check('crowded');
  await show(playedUntil({ game: 'sixes', players: 8 }, ({ handSizes }) => Math.max(...handSizes) <= 3));
  await check('sixes');
  await show(readyToMeld());
  await television.locator('.tv-status mark').waitFor();
  await check('offer');
  await inspect(television, 'television-offer');

  const { log = [], ...ending } = playedUntil({ game: 'ten-pennies', players: 8 }, ({ lastRound }) => !!lastRound);
  const party = await show({ ...ending, log: log.slice(0, -1) });
  await sitOn(phone, party);
  await phone.locator('.hand').waitFor();
  const [seat, ...move] = log[log.length - 1].split(' ');
  await succeed(party.move(Number(seat), move.join(' ')));
  await television.locator('.tv-list .best').waitFor();
  await check('summary');
  await phone.locator('[data-act=next]').press('Enter');
  await television.locator('.tv-seats').waitFor();
});

test('with just the hand, a phone lays down, picks a set to lay off on and discards, and goes back', async () => {
  const server = await serveTables();
  const party = await serveScene(server, readyToMeld(DRAWN));
  await succeed(party.post('start', 0));
  const phone = await visitor(PHONE);
  await sitOn(phone, party);
  await press(phone, 'Menu');
  await press(phone, 'Television');
  await phone.getByLabel('Show just my hand').check();
  await phone.reload();
  for (const face of ['3C', '3D', '3H']) await card(phone, face).press('Enter');
  await phone.locator('[data-act=stage]').press('Enter');
  for (const face of ['KS', 'KD', 'JK']) await card(phone, face).press('Enter');
  await phone.locator('[data-act=stage]').press('Enter');
  await eventually(() => phone.locator('.staged .card:visible').count()).toBe(6);
  await screenshot(phone, 'hand-only-staged');
  await phone.locator('[data-act=lay-down]').press('Enter');
  await phone.locator('.set').first().waitFor({ state: 'attached' });
  expect(await phone.locator('.set:visible').count()).toBe(0);
  await card(phone, '3S').press('Enter');
  await eventually(() => phone.locator('.set:visible').count()).toBe(1);
  await inspect(phone, 'hand-only-lay-off');
  await phone.locator('.set:visible').press('Enter');
  await card(phone, '3S').waitFor({ state: 'detached' });
  await card(phone, 'QC').press('Enter');
  await phone.locator('[data-act=discard]').press('Enter');
  await phone.locator('.pile.on-offer[data-card=QC]').waitFor();
  expect((await party.look()).view.moves).toContain('0 layoff 1 3S');
  await press(phone, 'Show the table');
  await eventually(() => phone.locator('.set:visible').count()).toBe(2);
});

test("a family's television shows its standings and then its table, until an organiser disconnects it", async () => {
  const { url } = await serveTables();
  const [ada, ben, cy] = await threeRelatives(url.slice(0, -1));
  for (const game of ['sixes', 'ten-pennies']) await succeed((await ada.play([ben, cy], { game })).post('end', 0));
  const [phone, television] = [await visitor(PHONE), await visitor(SMALL)];
  await phone.goto(url + familyAddress(ada.id, ada.token));
  await press(phone, 'Television');
  await television.goto(`${url}tv`);
  await typeCode(television, await codeOn(phone));
  await eventually(() => television.getByRole('rowheader').count()).toBe(6);
  await fits(television);
  await inspect(television, 'television-standings');
  await ben.do('tables', { game: 'sixes', players: 4 });
  await see(television, 'Waiting for Ben');
  await television.reload();
  await see(television, 'Waiting for Ben');
  expect(await television.evaluate(() => JSON.stringify(localStorage))).not.toContain(ada.id);
  await press(phone, 'Disconnect all televisions');
  await see(television, 'This screen has been disconnected');
});
