import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

/** Gives a page the daily results of the example, which another version of the bots played. */
export async function keepEarlierResults(page: Page, url: string): Promise<void> {
  const values = JSON.parse(
    readFileSync(new URL('../../fixtures/browser/daily-format-1.json', import.meta.url), 'utf8'),
  );
  await page.goto(url);
  await page.evaluate((each) => void Object.assign(localStorage, each), values);
}
