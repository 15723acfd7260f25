import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findChromium } from '../../scripts/programs.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } as const;
export const DESKTOP = { viewport: { width: 1440, height: 900 } } as const;

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export const launchBrowser = (args: readonly string[] = []): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...args] });

export interface VisitorOptions extends BrowserContextOptions {
  /** Saved before the first visit, as if chosen in Settings: `{ pace: 'instant', language: 'es' }`. */
  readonly preferences?: object;
}

const faults = new WeakMap<Page, string[]>();

/** Uncaught errors and breaches of the content security policy, on a page from `newVisitor`. */
export const faultsOf = (page: Page): string[] => faults.get(page) ?? [];

/** A page in a browser profile of its own. Motion is reduced and the service worker is off, unless asked for. */
export async function newVisitor(browser: Browser, { preferences, ...options }: VisitorOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  if (preferences) {
    const saved = JSON.stringify({ format: 1, data: preferences });
    await context.addInitScript((text) => {
      if (location.host && !localStorage.getItem('potluck:preferences'))
        localStorage.setItem('potluck:preferences', text);
    }, saved);
  }
  const page = await context.newPage();
  const found: string[] = [];
  faults.set(page, found);
  page.on('pageerror', (error) => found.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) found.push(message.text());
  });
  return page;
}
