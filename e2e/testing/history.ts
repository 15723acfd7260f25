import type { Page } from 'playwright-core';
import type { FinishedGame } from '../../src/web/data/finished-games.ts';

/** A finished game, read from the page's database once it has moved there. */
export async function keptGame(page: Page, id: string | null): Promise<FinishedGame> {
  await page.waitForFunction((key) => key in localStorage, `potluck:game/${id}/kept`);
  return page.evaluate(
    (key) =>
      new Promise<FinishedGame>((found) => {
        const opening = indexedDB.open('potluck');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('games').objectStore('games').get(String(key));
          reading.onsuccess = () => found(reading.result);
        };
      }),
    id,
  );
}
