// The shipped puzzles, and moves in notation made on the table by keyboard.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { openPuzzles, type Puzzle } from '../../src/bots/puzzles/puzzle.ts';

export const shippedPuzzles = (game: string): Puzzle[] =>
  openPuzzles(JSON.parse(readFileSync(`src/bots/puzzles/shipped/${game}.json`, 'utf8')));

export async function makeMoves(page: Page, moves: readonly string[]): Promise<void> {
  const press = (selector: string): Promise<void> => page.locator(selector).first().press('Enter');
  const pick = (card: string): Promise<void> => press(`.hand [data-card="${card}"]:not(.picked)`);
  for (const move of moves) {
    const [kind, ...words] = move.split(' ');
    const decision = await page.getAttribute('.table', 'data-decision');
    const after = `.table:not([data-decision="${decision}"])`;
    if (kind === 'meld') {
      for (const set of words.join(' ').split(' / ')) {
        for (const card of set.split(' ')) await pick(card);
        await press('[data-act=stage]');
      }
    } else if (words.length > 0) await pick(words.at(-1) as string);
    if (kind === 'layoff') await press(`[data-drop=set-${Number(words[0]) - 1}]`);
    else if (kind !== 'play') await press(`[data-act=${kind === 'meld' ? 'lay-down' : kind}]`);
    await page.locator(`${after}, [data-act=discard-anyway]`).first().waitFor();
    if (await page.locator('[data-act=discard-anyway]').count()) await press('[data-act=discard-anyway]');
    await page.locator(after).waitFor();
  }
}

export const stepIs = (page: Page, step: string): Promise<void> =>
  page.locator(`.puzzle-strip[data-step=${step}]`).waitFor();
