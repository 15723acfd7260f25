// Small things to do to a screen, and to ask of it.
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

/** Within the open dialog, if there is one. */
export const button = (page: Page, name: string | RegExp): Locator =>
  page.locator('dialog[open], body:not(:has(dialog[open]))').getByRole('button', { name, exact: true });

/** As it is shown, with single spaces. */
export const textOf = async (page: Page, selector: string): Promise<string> =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ').trim();

export const chooseFile = (page: Page, name: string, content: string | Buffer): Promise<void> =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });

export async function downloadOf(page: Page, trigger: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFile(await download.path(), 'utf8');
}
