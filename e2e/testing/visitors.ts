import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { axeViolations } from './axe.ts';
import { faultsOf, launchBrowser, newVisitor, type VisitorOptions } from './browser.ts';
import { screenshot } from './screenshot.ts';
import { type Site, servePage } from './site.ts';

/**
 * One browser for a file's tests. Returns a function that makes a visitor, who must meet no fault before the test ends.
 * Unless `preferences` say otherwise they are asked about every offer, so that no test races a card that is passing.
 */
export function useVisitors(args?: readonly string[]): (options?: VisitorOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(args);
  });
  afterAll(() => browser.close());
  return async (options) => {
    const page = await newVisitor(browser, { ...options, preferences: { ask: 'always', ...options?.preferences } });
    onTestFinished(async () => {
      await page.context().close();
      expect(faultsOf(page)).toEqual([]);
    });
    return page;
  };
}

/** The built page, served for a file's tests. */
export function useSite(): Pick<Site, 'url'> {
  let site: Site;
  beforeAll(async () => {
    site = await servePage();
  });
  afterAll(() => site.close());
  return {
    get url() {
      return site.url;
    },
  };
}

/** `expect.poll`, patient enough for a busy machine. */
export const eventually = <Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> =>
  expect.poll(read, { timeout: 60_000 });

export const FIX_DEALS =
  '{ let state = 1; crypto.getRandomValues = (bytes) => bytes.map(() => (state = (state * 48271) % 2147483647) >> 8); }';

/** Makes this tab's games on the device get the same cards in every run. */
export async function fixDeals(page: Page): Promise<void> {
  await page.addInitScript(FIX_DEALS);
}

export async function handOf(page: Page): Promise<(string | undefined)[]> {
  const cards = page.locator('.hand [data-card]');
  await cards.first().waitFor();
  return cards.evaluateAll((all) => all.map((card) => card.dataset.card));
}

export const see = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** The screen as it stands passes axe in both themes, and neither it nor a dialog on it is wider than it has room for. */
export async function inspect(page: Page, name: string): Promise<void> {
  await screenshot(page, name);
  expect(await axeViolations(page), name).toEqual([]);
  expect(await overflowOf(page), name).toBe(0);
}

export const overflowOf = (page: Page): Promise<number> =>
  page.evaluate(() =>
    Math.max(...[...document.querySelectorAll('html, .dialog-body')].map((box) => box.scrollWidth - box.clientWidth)),
  );
