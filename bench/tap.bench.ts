// How long the table takes to answer a tap on a slow phone: first by showing the press, then by showing the result.
import type { Locator, Page } from 'playwright-core';
import { launchBrowser, newVisitor, PHONE } from '../e2e/testing/browser.ts';
import { servePage } from '../e2e/testing/site.ts';
import { crowdedTable, playedUntil, type Scene, sitAt } from '../e2e/testing/table-scenes.ts';
import { report } from './report.ts';

const SLOWDOWN = 4;
const TAPS = 9;
/** For the table to finish arriving, as it has by the time a person has read it. */
const SETTLE_MS = 800;
const TARGET_MS = 100;

// Runs in the page. A message posted from a frame's callback arrives once that frame has been drawn.
const timeFrom = (event: string, answer: string): string => `
  new Promise((resolve) => addEventListener('${event}', ({ timeStamp }) => {
    const look = () => {
      if (!(${answer})) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(null);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }))`;

interface Case {
  readonly label: string;
  readonly scene: Scene;
  /** Done first, and not timed. */
  readonly prepare?: (page: Page) => Promise<void>;
  readonly target: (page: Page) => Locator;
  /** An expression that is true in the page once the tap has been answered in full. */
  readonly answer: string;
}

const shows = (selector: string): string => `document.querySelector('${selector}')`;
const plainCard = (page: Page): Locator => page.locator('.held:not(:has(.wild))').first();
const crowded = crowdedTable();
const sixes = playedUntil(
  { game: 'sixes', players: 5 },
  ({ toMove, played, hand, playable }) =>
    toMove === 0 && played.length > 15 && hand.length > 1 && hand.some((card) => playable.includes(card)),
);
const offer = playedUntil(
  { game: 'ten-pennies', players: 5 },
  ({ round, toMove, turn, phase, sets }) =>
    round > 4 && toMove === 0 && turn === 0 && phase === 'offer' && sets.length > 3,
);

const CASES: readonly Case[] = [
  {
    label: 'Sixes: play a card',
    scene: sixes,
    target: (page) => page.locator('.held.lit').first(),
    answer: shows('.seats .to-move'),
  },
  {
    label: 'Ten Pennies: buy',
    scene: offer,
    target: (page) => page.locator('[data-act=buy]'),
    answer: shows('[data-act=discard]'),
  },
  { label: '41 cards, 20 sets: pick a card', scene: crowded, target: plainCard, answer: shows('.held.picked') },
  {
    label: '41 cards, 20 sets: stage the contract',
    scene: crowded,
    target: (page) => page.locator('[data-act=suggest]'),
    answer: shows('.staged'),
  },
  {
    label: '41 cards, 20 sets: discard',
    scene: crowded,
    prepare: (page) => plainCard(page).tap(),
    target: (page) => page.locator('[data-act=discard]'),
    answer: shows('.seats .to-move'),
  },
];

const [browser, site] = await Promise.all([launchBrowser(), servePage()]);
for (const { label, scene, prepare, target, answer } of CASES) {
  // With motion and sound, and bots that pause, as people play.
  const page = await newVisitor(browser, {
    ...PHONE,
    deviceScaleFactor: 2,
    reducedMotion: 'no-preference',
    preferences: { ask: 'always' },
  });
  const session = await page.context().newCDPSession(page);
  const times: [press: number, result: number][] = [];
  while (times.length < TAPS) {
    await sitAt(page, site.url, scene);
    await prepare?.(page);
    await target(page).waitFor();
    await page.waitForTimeout(SETTLE_MS);
    // Found beforehand: Playwright's own checks run in the page, and would be slowed and timed with it.
    const { x, y, width, height } = (await target(page).boundingBox()) as Record<
      'x' | 'y' | 'width' | 'height',
      number
    >;
    const timers = [timeFrom('pointerdown', shows('[data-pressed]')), timeFrom('pointerup', answer)];
    await page.evaluate(`window.answered = Promise.all([${timers}]), null`);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    times.push(await page.evaluate<[number, number]>('answered'));
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  }
  await page.context().close();
  for (const [place, shown] of ['press', 'result'].entries()) {
    const sorted = times.map((pair) => pair[place]).sort((a, b) => a - b);
    report(`${label}: ${shown}, median`, sorted[Math.floor(TAPS / 2)], 'ms', { atMost: TARGET_MS });
    report(`${label}: ${shown}, slowest of ${TAPS}`, sorted[TAPS - 1], 'ms');
  }
}
await Promise.all([browser.close(), site.close()]);
