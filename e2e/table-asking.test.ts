// Fewer questions, standing orders and slips, in games on one device.
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { PHONE } from './testing/browser.ts';
import { button, card, eventually, handOf, liftFinger, setUpTables, statusOf } from './testing/table-page.ts';
import { dealt, type Scene } from './testing/table-scenes.ts';
import { middleOf, tap } from './testing/tap.ts';
import { inspect, see } from './testing/visitors.ts';

const { sit, visitor } = setUpTables();

const HANDS = [
  'QC QD 8C 8D 3C 4D 5H 6S 9C KD AC',
  '2C 3D 4C 5D 6H 7S 8H 9D TH JS QH',
  '2D 3H 4H 5S 6C 7C 9H TS JD KS AD',
];
const DRAWN = ['0 decline', '1 decline', '2 decline'];

/** Seat 0 is on turn, holding pairs of queens and 8s. */
const scene = (upcard: string, more: Partial<Scene> = {}): Scene =>
  dealt({ game: 'ten-pennies', players: 3, rules: { decks: 2 }, ...more }, HANDS, `${upcard} 2S KH TD JC 7D`);

/** A newcomer, whose clock stands still until the test moves it. */
async function newcomer(): Promise<Page> {
  const page = await visitor({ ...PHONE, preferences: { ask: undefined } });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

async function sitStill(at: Scene, page: Page): Promise<Page> {
  let seated = false;
  const sitting = sit(at, page).finally(() => {
    seated = true;
  });
  await eventually(async () => seated || page.clock.runFor(1)).toBe(true);
  return sitting;
}

const newcomerAt = async (at: Scene): Promise<Page> => sitStill(at, await newcomer());

/** Lets time pass in steps, until something is shown. */
async function runUntil(page: Page, selector: string, step = 100): Promise<void> {
  await eventually(async () => (await page.locator(selector).count()) > 0 || page.clock.runFor(step)).toBe(true);
}

/** At a place, as a finger does: it does not wait for a button to be ready. */
async function touch(page: Page, selector: string): Promise<void> {
  const { x, y } = await middleOf(page.locator(selector));
  await page.touchscreen.tap(x, y);
}

it('lets a card pass without a question, says why once, and still sells it for a tap', async () => {
  const page = await newcomerAt(
    scene('TC', { log: [...DRAWN, '0 discard 2S', '1 decline', '2 decline', '1 discard JS'] }),
  );
  await runUntil(page, '.note', 5);
  await see(page, 'You are asked only about cards worth buying');
  expect(await statusOf(page)).toBe('To buy the jack of spades, tap it');
  expect(await button(page, 'No thanks').count()).toBe(0);
  await runUntil(page, '.discards:not([aria-disabled])');
  await touch(page, '.discards');
  await runUntil(page, '.hand [data-card=JS]');
  expect(await page.evaluate(() => localStorage.getItem('potluck:preferences'))).toContain('"askExplained":true');
});

it('keeps Buy apart from No thanks, and ignores a finger that lands as it appears', async () => {
  const page = await newcomerAt(scene('QS'));
  const [draw, buy] = [await button(page, 'Draw').boundingBox(), await button(page, 'Buy').boundingBox()];
  expect(buy.x - draw.x - draw.width).toBeGreaterThan(60);
  for (const place of ['[data-act=buy]', '.discards']) await touch(page, place);
  await runUntil(page, '[data-act=buy][aria-disabled=false]');
  expect(await handOf(page)).not.toContain('QS');
  await touch(page, '[data-act=buy]');
  await runUntil(page, '.hand [data-card=QS]');
});

it('takes orders in two taps from the goal, and tells what they bought', async () => {
  const page = await sit(scene('QS'));
  await tap(page.locator('.progress'));
  await inspect(page, 'orders');
  await tap(button(page, 'Buy any queen, 8 or joker, 2 at most'));
  await see(page, 'Your orders bought the queen of spades.');
  await page.reload();
  await tap(button(page, 'When to ask me to buy'));
  await tap(button(page, 'Standing orders…'));
  await button(page, 'Buy any queen, 8 or joker, 1 at most').waitFor();
  expect(await page.locator('.note').count()).toBe(0);
  await tap(button(page, 'Stop buying'));
  await page.locator('.has-orders').waitFor({ state: 'detached' });
});

it('takes orders in two taps from the hand', async () => {
  const page = await newcomerAt(scene('TC', { log: [...DRAWN, '0 discard 2S'], settings: { pace: 'slow' } }));
  await touch(page, '.hand [data-card=KD]');
  await runUntil(page, '[data-act=order]', 5);
  expect(await page.locator('[data-act=order]').textContent()).toBe('Buy any king, 2 at most');
  await touch(page, '[data-act=order]');
  await runUntil(page, '.has-orders', 5);
});

it('stops a shared device only for a card that someone may want, or that is tapped', async () => {
  const people = [0, 1, 2];
  const page = await newcomerAt(scene('KS', { people }));
  await runUntil(page, '.note', 5);
  expect(await page.locator('.who-buys').count()).toBe(0);
  await runUntil(page, '[data-act=uncover]', 1000);

  const staysOpenToAll = async (): Promise<void> => {
    await runUntil(page, '.who-buys');
    for (let step = 0; step < 4; step++) await page.clock.fastForward(3000);
    expect(await page.locator('[data-act^=want][aria-disabled=false]').count()).toBe(3);
  };
  await sitStill(scene('KS', { people }), page);
  await runUntil(page, '.status:has-text("tap it")', 5);
  await touch(page, '.discards');
  await staysOpenToAll();
  await sitStill(scene('QS', { people }), page);
  await staysOpenToAll();
});

it("keeps one person's orders from the next at a shared device", async () => {
  const page = await sit(scene('TC', { people: [0, 1, 2], log: DRAWN }));
  await tap(page.locator('[data-act=uncover]'));
  await tap(page.locator('.progress'));
  await tap(page.locator('[data-act=give-orders]'));
  await page.locator('.has-orders').waitFor();
  await tap(card(page, '2S'));
  await tap(button(page, 'Discard'));
  await tap(button(page, 'Nobody'));
  await tap(page.locator('[data-act=uncover]'));
  await card(page, 'QH').waitFor();
  expect(await page.locator('.has-orders').count()).toBe(0);
  expect(await page.locator('.table-grid, .note, .callout').allInnerTexts()).not.toContainEqual(
    expect.stringContaining('orders'),
  );
});

it('offers a free discard to the player on turn, alone or sharing, though they may not buy', async () => {
  const rules = { decks: 2, freeDiscard: true, buys: 0 };
  const page = await sit(scene('KS', { rules }));
  await button(page, 'Take').waitFor();
  expect(await button(page, 'Buy').count()).toBe(0);
  await tap(button(page, 'Take'));
  await card(page, 'KS').waitFor();
  await sit(scene('KS', { rules, people: [0, 1] }), page);
  await tap(page.locator('[data-act=uncover]'));
  await liftFinger(page);
  await tap(button(page, 'Take'));
  await card(page, 'KS').waitFor();
});
