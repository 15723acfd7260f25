import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/browser.ts';
import {
  announced,
  button,
  card,
  DRAWN,
  eventually,
  readyToMeld,
  readyToPlay,
  setUpTables,
} from './testing/table-page.ts';
import { middleOf, tap } from './testing/tap.ts';

const { sit, visitor } = setUpTables();

describe('motion', () => {
  /** Where each flight starts and ends, and what flies. */
  async function flightsAfter(page: Page, action: () => Promise<void>) {
    await page.evaluate(() => {
      const [flights, animate] = [[], Element.prototype.animate];
      Element.prototype.animate = function (frames, options) {
        const ends = Array.isArray(frames) && frames.map(({ transform }) => transform.match(/[\d.]+/g).map(Number));
        if (ends) flights.push({ what: this.firstChild.getAttribute('class'), ends: ends.map(([x, y]) => ({ x, y })) });
        return animate.call(this, frames, options);
      };
      Object.assign(window, { flights });
    });
    await action();
    await button(page, 'Discard').waitFor();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return page.evaluate(() => window.flights);
  }
  const near = ({ x, y }) => ({ x: expect.closeTo(x, -1.5), y: expect.closeTo(y, -1.5) });

  it('takes the bought cards to the hand, and a penny to the pot', async () => {
    const page = await sit(readyToMeld(), { ...DESKTOP, reducedMotion: 'no-preference' });
    await button(page, 'Buy').waitFor();
    await eventually(() => page.locator('.flier').count()).toBe(0);
    const [seat, pot, pile, stock] = await Promise.all(
      ['.dock .seat-face', '.pot', '.discards', '.stock'].map((spot) => middleOf(page.locator(spot))),
    );
    const flights = await flightsAfter(page, () => button(page, 'Buy').click());
    const inHand = async (face) => near(await middleOf(card(page, face).locator('.card')));
    expect(flights).toEqual([
      { what: 'card suit-D', ends: [near(pile), await inHand('4D')] },
      { what: 'coin', ends: [near(seat), near(pot)] },
      { what: 'card suit-S', ends: [near(stock), await inHand('3S')] },
      { what: 'card suit-C', ends: [near(stock), await inHand('6C')] },
    ]);
  });

  it('closes up the hand behind cards that have left it', async () => {
    const placesAfterStaging = async (reducedMotion) => {
      const page = await sit(readyToMeld(DRAWN), { ...PHONE, reducedMotion });
      await tap(page.locator('[data-act=suggest]'));
      await page.locator('.staged').waitFor();
      return () => page.locator('.held').evaluateAll((cards) => cards.map(({ style }) => style.transform));
    };
    const [still, moving] = await Promise.all(['reduce', 'no-preference'].map(placesAfterStaging));
    await eventually(async () => `${await moving()}` === `${await still()}`).toBe(true);
  });

  it('is left out when the system asks for less', async () => {
    const page = await sit(readyToMeld(), { ...DESKTOP, reducedMotion: 'reduce' });
    expect(await flightsAfter(page, () => button(page, 'Buy').click())).toEqual([]);
    expect(await card(page, '3C').evaluate((held) => getComputedStyle(held).transitionDuration)).toBe('0s');
  });
});

it.each([true, false])('a turn is called by sound and vibration only when they are on: %s', async (on) => {
  const page = await visitor({ ...PHONE, preferences: { sound: on, vibration: on } });
  await page.addInitScript(() => {
    const calls = new Set();
    navigator.vibrate = () => Boolean(calls.add('vibration'));
    OscillatorNode.prototype.start = () => calls.add('sound');
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    Object.assign(window, { calls });
  });
  await sit(readyToPlay(), page);
  await tap(card(page, '7D'));
  await eventually(async () => (await announced(page)).filter((line) => line.startsWith('Your turn')).length).toBe(2);
  await eventually(() => page.evaluate(() => [...window.calls].sort())).toEqual(on ? ['sound', 'vibration'] : []);
});
