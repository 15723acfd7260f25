import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { replay } from '../src/core/record.ts';
import { findGame } from '../src/games/index.ts';
import { playTable } from './table-player.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { keptGame } from './testing/history.ts';
import { announced, setUpTables } from './testing/table-page.ts';
import { dealt, NAMES } from './testing/table-scenes.ts';

const { sit } = setUpTables();

/** Checks the last screen against the engine's replay of the game's own record, and gives the final table. */
async function checkEnding(page: Page) {
  const id = await page.locator('.table').getAttribute('data-table');
  const { record } = await keptGame(page, id);
  const { board } = replay(findGame(record.game), record);
  expect(board.over).toBe(true);
  expect(await page.locator('.score-sheet tfoot td').allTextContents()).toEqual(board.scores.map(String));
  expect(await page.locator('.score-sheet tbody tr').count()).toBe(board.rounds);
  expect(await page.locator('.chart-line').count()).toBe(board.players);
  expect(await page.locator('.standing.best .standing-name').allTextContents()).toEqual(
    board.winners.map((seat) => NAMES[seat]),
  );
  expect(await page.locator('#ending-why').textContent()).toMatch(
    record.game === 'sixes'
      ? `${NAMES[board.scores.lastIndexOf(0)]} ran out of chips`
      : `Round ${board.rounds} was the last`,
  );
  expect(await page.getByRole('button', { name: 'Rematch' }).isVisible()).toBe(true);
  return { ...board, log: record.log };
}

const count = (list, wanted) => list.filter((each) => each === wanted).length;

describe('a whole game by tap, at 360 pixels', () => {
  it('of Sixes, with a summary after each round', async () => {
    const page = await sit({ game: 'sixes', players: 5 }, PHONE);
    const actions = await playTable(page, { input: 'tap' });
    expect(count(actions, 'next')).toBe((await checkEnding(page)).rounds);
  });

  it('of Ten Pennies, through all seven rounds', async () => {
    const page = await sit({ game: 'ten-pennies', players: 3, rules: { duplicates: true, restocks: 0 } }, PHONE);
    const actions = await playTable(page, { input: 'tap' });
    expect(count(actions, 'next')).toBe(7);
    const { won, winners } = await checkEnding(page);
    expect(await page.locator('.standing.best').first().textContent()).toContain(`Wins ${won[winners[0]]} pennies`);
  });
});

describe('a whole game by keyboard alone', () => {
  it.each([
    ['sixes', 4, { chips: 4 }, /^\d+ (play|pass)/, / (played|passed)/],
    [
      'ten-pennies',
      3,
      { contracts: [[3, 3], [4]], duplicates: true },
      /^\d+ (buy|meld|layoff|discard)/,
      / (bought|laid down|laid off|discarded)/,
    ],
  ] as const)('of %s never loses the focus, and announces every move', async (game, players, rules, moves, told) => {
    // In Sixes the page leads, or instant bots would have moved before there was a page to tell of it.
    const scene = { game, players, rules };
    const page = await sit(game === 'sixes' ? dealt(scene, ['6D']) : scene, DESKTOP);
    await page.evaluate(() => {
      const log = document.querySelector('.announcer');
      const heard = [...log.children].map((line) => line.textContent);
      Object.assign(window, { heard });
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((line) => line.textContent));
      }).observe(log, { childList: true });
    });
    const strays = [];
    await playTable(page, {
      input: 'keys',
      async before(action) {
        const kept = await page.evaluate(() => document.activeElement.closest('.table :not([inert] *)') !== null);
        if (!kept) strays.push(action);
      },
    });
    expect(strays).toEqual([]);
    expect(await page.evaluate(() => document.activeElement.textContent)).toMatch(/wins?!/);

    const { log, rounds } = await checkEnding(page);
    const heard = await page.evaluate(() => window.heard);
    expect(heard.filter((line) => told.test(line)).length).toBe(log.filter((entry) => moves.test(entry)).length);
    expect(heard.filter((line) => /went out!$|nobody out$/.test(line)).length).toBe(rounds);
    expect(heard.filter((line) => line.startsWith('Your turn')).length).toBeGreaterThan(0);
    expect((await announced(page)).at(-1)).toBe('Game over');
  });
});
