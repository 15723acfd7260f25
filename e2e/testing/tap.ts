import type { Locator, Page } from 'playwright-core';
import { DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS } from '../../src/web/double-tap.ts';

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox()) as Record<'x' | 'y' | 'width' | 'height', number>;
  return { x: x + width / 2, y: y + height / 2 };
}

const lastTaps = new WeakMap<Page, { x: number; y: number; at: number }>();

/** A tap of its own, never half of a double one. Resolves once a table has drawn what it did, a frame later. */
export async function tap(target: Locator): Promise<void> {
  const page = target.page();
  const last = lastTaps.get(page);
  const { x, y } = await target.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
  if (last && Math.hypot(x - last.x, y - last.y) < 2 * DOUBLE_TAP_PIXELS)
    await page.waitForTimeout(Math.max(0, last.at + DOUBLE_TAP_MS - performance.now()));
  await target.tap();
  lastTaps.set(page, { x, y, at: performance.now() });
  await page.locator('[data-pressed]').waitFor({ state: 'detached' });
}

/** Taps a place twice. The taps carry their own times, so the second is quick however long `between` takes. */
export async function doubleTap(
  page: Page,
  place: { x: number; y: number },
  between: () => Promise<unknown>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = async (timestamp: number): Promise<void> => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [place], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await touch(start);
  await between();
  await touch(start + 0.2);
}
