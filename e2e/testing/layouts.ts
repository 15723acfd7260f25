// Takes one loaded screen through small windows, large text and every language.
import { join } from 'node:path';
import type { Page, Request } from 'playwright-core';
import { layoutFaults } from './geometry.ts';

/** A visit to some screens, which is one test. */
export interface Walk {
  readonly name: string;
  run(visit: {
    /** A blank page with a touch screen, in English. Bots are instant. */
    readonly page: Page;
    /** Of the built page, with no server behind it. */
    readonly url: string;
    /** Checks the screen as it stands in every layout, and puts it back. See `layoutFaults` for `within`. */
    readonly check: (screen: string, within?: string) => Promise<void>;
  }): Promise<void>;
}

/** Two begin alike, one is written from the right, and one is as wide as a name can be. */
export const LONG_NAMES = [
  'Grandmother Josephine',
  'Grandmother Rosalind',
  'W'.repeat(40),
  'Cabdiraxmaan Maxamed Warsame',
  'María de los Ángeles Fernández',
  'Әйгерім Нұрсұлтанқызы',
  'فاطمة الزهراء عبد الرحمن',
  'Wolfeschlegelsteinhausen',
];

type Layout = readonly [language: string, width: number, height: number, textPercent: number, largePrint: boolean];

const USUAL_LAYOUT: Layout = ['en', 1366, 700, 100, false];

/** Each window meets the largest text, and each translation meets the narrowest window. */
const CHOSEN: readonly Layout[] = [
  ['es', 320, 568, 150, false],
  ['es', 640, 330, 200, false],
  ['so', 320, 568, 200, false],
  ['so', 640, 330, 100, true],
  ['kk', 320, 568, 100, true],
  ['kk', 375, 553, 200, true],
  ['kk', 1366, 700, 200, false],
  USUAL_LAYOUT,
];

const EVERY = ['es', 'so', 'kk', 'en'].flatMap((language) =>
  [
    [320, 568],
    [375, 553],
    [640, 330],
    [1366, 700],
  ].flatMap(([width, height]) =>
    [200, 150, 100].flatMap((text) => [true, false].map((large): Layout => [language, width, height, text, large])),
  ),
);

const nameOf = ([language, width, height, text, large]: Layout): string =>
  `${width}x${height}-${text}${large ? '-large' : ''}-${language}`;

/** `LAYOUTS` is a pattern for names such as `320x568-200-large-so`, in place of the chosen few: `.` takes all 96. */
const { LAYOUTS, SCREENSHOTS } = process.env;
const layouts = LAYOUTS ? EVERY.filter((layout) => new RegExp(LAYOUTS).test(nameOf(layout))) : CHOSEN;

/** As when Settings are changed in another tab. */
function prefer(change: object): void {
  const key = 'potluck:preferences';
  const { data } = JSON.parse(localStorage.getItem(key) ?? '{}');
  const newValue = JSON.stringify({ format: 1, data: { ...data, ...change } });
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
}

/** Waits for a frame that changes nothing, since what measures itself is drawn again a frame later. */
async function comeToRest(): Promise<void> {
  let changed = true;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (let frames = 0; changed && frames < 30; frames++) {
    changed = false;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
  observer.disconnect();
}

/** Returns a function that lists the faults of the page's current screen, each with the layouts that have it. */
export async function watchLayouts(page: Page): Promise<(screen: string, within?: string) => Promise<string[]>> {
  const session = await page.context().newCDPSession(page);
  const fetching = new Set<Request>();
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && fetching.add(request));
  page.on('requestfinished', (request) => fetching.delete(request));
  page.on('requestfailed', (request) => fetching.delete(request));

  async function show([language, width, height, text, largePrint]: Layout): Promise<void> {
    await Promise.all([
      session.send('Page.setFontSizes', { fontSizes: { standard: (16 * text) / 100 } }),
      page.setViewportSize({ width, height }),
      page.evaluate(prefer, { language, largePrint }),
    ]);
    await settle();
  }

  async function settle(): Promise<void> {
    for (let waiting = true; waiting; ) {
      waiting = fetching.size > 0;
      await page.evaluate(comeToRest);
      waiting ||= fetching.size > 0;
    }
  }

  /** Words can arrive between the last frame and the measuring, so a fault counts only if it lasts. */
  async function lastingFaults(within?: string): Promise<string[]> {
    if ((await layoutFaults(page, within)).length === 0) return [];
    await settle();
    return layoutFaults(page, within);
  }

  return async (screen, within) => {
    const found = new Map<string, string[]>();
    for (const layout of layouts) {
      await show(layout);
      for (const fault of await lastingFaults(within)) found.set(fault, [...(found.get(fault) ?? []), nameOf(layout)]);
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${screen}-${nameOf(layout)}.png`) });
    }
    if (layouts.at(-1) !== USUAL_LAYOUT) await show(USUAL_LAYOUT);
    return [...found].map(([fault, where]) => `${screen}: ${fault} (${where.join(' ')})`);
  };
}
