import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { useTheme } from './axe.ts';

/** Saves the screen in both themes into the folder named by `SCREENSHOTS`. Without that, it does nothing. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  for (const theme of ['dark', 'light'] as const) {
    await useTheme(page, theme);
    await page.screenshot({ path: join(folder, `${name}-${page.viewportSize()?.width}-${theme}.png`) });
  }
}
