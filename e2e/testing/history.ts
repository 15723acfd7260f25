import { readFileSync } from 'node:fs';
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

/** A backup of twelve reviewed games of Sixes, played better and better: four against `random`, then eight against `casual`. */
export function backupOfWins(): string {
  const backup = JSON.parse(readFileSync(new URL('../../fixtures/backups/format-1.json', import.meta.url), 'utf8'));
  const [game] = backup.history;
  const [{ review }] = game.reviews;
  const history = Array.from({ length: 12 }, (_, number) => ({
    ...game,
    id: `game-${number}`,
    endedAt: number,
    winners: [[0, 3, 4].includes(number) ? 1 : 0],
    bots: [null, ...Array(2).fill(number < 4 ? 'random' : 'casual:page')],
    reviews: [{ seat: 0, review: { ...review, decisions: 50, loss: 40 - 3 * number } }],
  }));
  return JSON.stringify({ ...backup, values: {}, history });
}
