import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/browser.ts';
import {
  announced,
  button,
  card,
  DRAWN,
  eventually,
  handOf,
  MELDED,
  readyToMeld,
  readyToPlay,
  setUpTables,
  stagedOf,
} from './testing/table-page.ts';
import { middleOf, tap } from './testing/tap.ts';

const { sit, visitor } = setUpTables();

/** Real touches, which Playwright has only for taps. Each call says where every finger is. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const carry = async (from: Locator, to: Locator) => {
    const [start, end] = [await middleOf(from), await middleOf(to)];
    await touch('touchStart', start);
    await touch('touchMove', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch('touchMove', end);
    await page.locator('[data-over]').waitFor();
    return end;
  };
  const letGo = async () => {
    await touch('touchEnd');
    await page.locator('.drag-ghost').waitFor({ state: 'detached' });
  };
  return { touch, carry, letGo, drag: (from: Locator, to: Locator) => carry(from, to).then(letGo) };
}

const moves = async (page: Page) =>
  (await announced(page)).filter((line) => /^You (played|discarded|laid|bought)/.test(line));

describe('a finger', () => {
  it('marks a card as it lands, and plays it only as it lifts', async () => {
    const page = await sit(readyToPlay());
    const { touch } = await fingersOn(page);
    await touch('touchStart', await middleOf(card(page, '7D')));
    expect(await page.locator('[data-pressed]').getAttribute('data-card')).toBe('7D');
    expect(await moves(page)).toEqual([]);
    await touch('touchEnd');
    await eventually(() => moves(page)).toEqual(['You played the 7 of diamonds.']);
  });

  it('loses no tap when several come within one frame, and leaves no mark', async () => {
    const page = await sit(readyToMeld());
    await tap(page.locator('[data-act=decline]'));
    await page.locator('[data-act=discard]').waitFor();
    await page.evaluate(() => {
      for (const face of ['3C', '3D', '3H']) {
        const held = document.querySelector(`.held[data-card="${face}"]`);
        for (const type of ['pointerdown', 'pointerup'])
          held.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', isPrimary: true, bubbles: true }));
        held.click();
      }
    });
    await eventually(() => page.locator('.held.picked').count()).toBe(3);
    await eventually(() => page.locator('[data-pressed]').count()).toBe(0);
  });
});

describe('dragging', () => {
  it('with a mouse plays a card, and reorders the hand', async () => {
    const page = await sit(readyToPlay(), DESKTOP);
    await card(page, 'KH').dragTo(card(page, 'AC'));
    await eventually(() => handOf(page)).toBe('KH AC 2C AD 7D 6S AH 2H');
    await card(page, '7D').dragTo(page.locator('.columns'));
    await eventually(() => moves(page)).toEqual(['You played the 7 of diamonds.']);
  });

  it('with a finger buys, stages, takes back, lays off and discards', async () => {
    const page = await sit(readyToMeld());
    const { drag } = await fingersOn(page);
    await drag(page.locator('.discards'), card(page, '5C'));
    await eventually(() => moves(page)).toEqual(['You bought the 4 of diamonds.']);

    await drag(card(page, '3C'), page.locator('.tray'));
    for (const face of ['3D', '3H', '3S']) await drag(card(page, face), page.locator('.tray-set'));
    await drag(page.locator('.staged [data-card="3S"]'), card(page, '9H'));
    expect(await stagedOf(page)).toBe('3C 3D 3H');
    for (const face of ['KS', 'KD', 'JK']) await tap(card(page, face));
    await tap(button(page, 'Add to my sets'));
    await tap(button(page, 'Lay down'));

    await drag(card(page, '3S'), page.locator('.set').first());
    await drag(card(page, 'QC'), page.locator('.discards'));
    await eventually(async () => (await moves(page)).slice(2)).toEqual([
      'You laid off the 3 of spades on set 1.',
      'You discarded the queen of clubs.',
    ]);
  });
});

it('a tap that wobbles is still a tap', async () => {
  const page = await sit(readyToPlay());
  const { touch, letGo } = await fingersOn(page);
  const { x, y } = await middleOf(card(page, '7D'));
  await touch('touchStart', { x, y });
  await touch('touchMove', { x, y: y + 20 });
  await page.locator('.drag-ghost').waitFor();
  await letGo();
  await eventually(() => moves(page)).toEqual(['You played the 7 of diamonds.']);
});

describe('nothing is played by', () => {
  /** A later move shows that the page has dealt with all that came before it. */
  async function expectOnlyTheNextMove(page: Page) {
    await card(page, '5C').focus();
    await page.keyboard.press('Enter');
    await page.keyboard.press('d');
    await eventually(() => moves(page)).toEqual(['You discarded the 5 of clubs.']);
  }

  it('a second finger during a drag', async () => {
    const page = await sit(readyToMeld(MELDED));
    const { touch, carry, letGo } = await fingersOn(page);
    const first = await carry(card(page, 'QC'), page.locator('.discards'));
    await touch('touchStart', first, await middleOf(button(page, 'Undo').or(card(page, '9H')).first()));
    await letGo();
    await expectOnlyTheNextMove(page);
  });

  it('a rotation during a drag', async () => {
    const page = await sit(readyToMeld(DRAWN));
    const { carry, letGo } = await fingersOn(page);
    await carry(card(page, 'QC'), page.locator('.discards'));
    await page.setViewportSize({ width: 640, height: 360 });
    await page.locator('.drag-ghost').waitFor({ state: 'detached' });
    await letGo();
    await expectOnlyTheNextMove(page);
  });

  it('a drag that is let go over nothing, or called off with Escape', async () => {
    const page = await sit(readyToMeld(DRAWN), DESKTOP);
    await card(page, 'QC').dragTo(page.locator('.bar h1'));
    await card(page, 'QC').hover();
    await page.mouse.down();
    await page.locator('.discards').hover();
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expectOnlyTheNextMove(page);
  });

  /** Seat 0 waits while a slow bot holds the 6 of diamonds. The result lets the bot play it. */
  async function beforeOwnTurn(): Promise<[Page, () => Promise<void>]> {
    const page = await visitor({ ...PHONE, preferences: { pace: 'slow' } });
    // The bots' pauses are the page's only long timers.
    await page.addInitScript(() => {
      const [held, usual] = [[], window.setTimeout];
      window.setTimeout = (run, wait, ...rest) =>
        wait > 2500 && wait <= 4000 ? -held.push(run) : usual(run, wait, ...rest);
      Object.assign(window, { held });
    });
    const scene = readyToPlay();
    await sit({ ...scene, log: scene.log.slice(0, -1), settings: { pace: 'slow' } }, page);
    await eventually(() => page.evaluate(() => window.held.length)).toBeGreaterThan(0);
    return [
      page,
      async () => {
        await page.evaluate(() => window.held.at(-1)());
        await page.locator('.held.lit').first().waitFor();
      },
    ];
  }

  it('a move that arrives during a drag', async () => {
    const [page, botMoves] = await beforeOwnTurn();
    const { carry, letGo } = await fingersOn(page);
    await carry(card(page, '7D'), page.locator('.columns'));
    await botMoves();
    await letGo();
    await card(page, '6S').press('Enter');
    await eventually(() => moves(page)).toEqual(['You played the 6 of spades.']);
  });

  it('a finger that was already resting on a card when the turn came', async () => {
    const [page, botMoves] = await beforeOwnTurn();
    await card(page, '7D').hover();
    await page.mouse.down();
    await botMoves();
    await page.mouse.up();
    await card(page, '6S').press('Enter');
    await eventually(() => moves(page)).toEqual(['You played the 6 of spades.']);
  });
});
