import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { isClearlyWorse } from '../src/bots/compare-moves.ts';
import { viewAfter } from '../src/bots/puzzles/puzzle.ts';
import { openRecord } from '../src/games/open-record.ts';
import { summarise, withReview } from '../src/web/data/history/summary.ts';
import { Timeline } from '../src/web/screens/replay/timeline.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { makeMoves, shippedPuzzles, stepIs } from './testing/puzzles.ts';
import { button, textOf } from './testing/screens.ts';
import { screenshot } from './testing/screenshot.ts';
import { BUILT_PAGE, servePage } from './testing/site.ts';
import { tap } from './testing/tap.ts';
import { handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = await servePage(BUILT_PAGE, '/cards/');
afterAll(site.close);

const link = (page, name) => page.getByRole('link', { name });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

it('starts an easy puzzle with one tap on a static host, and brings a missed one back the next day', async () => {
  const puzzles = shippedPuzzles('sixes');
  const page = await visitor(PHONE);
  const shown = () => puzzles.find(({ id }) => page.url().includes(id));
  const hosts = new Set();
  page.on('request', (request) => hosts.add(`${request.method()} ${new URL(request.url()).host}`));
  await page.clock.setFixedTime(new Date(2027, 0, 10, 20));
  await page.goto(`${site.url}#/puzzles`);
  await see(page, `0 of ${puzzles.length} solved`);
  await see(page, 'The grades are computed.');
  await inspect(page, 'puzzles');
  await tap(page.getByRole('region', { name: 'Sixes' }).getByRole('link', { name: 'Start a puzzle' }));
  await stepIs(page, 'trying');
  const first = shown();
  expect(first.grade).toBe('casual');
  expect((await handOf(page)).sort()).toEqual(first.view.hand.toSorted());
  expect(await page.locator('[data-act=hint], .comparison, .reason').count()).toBe(0);
  await screenshot(page, 'puzzle');

  await tap(button(page, 'Past moves'));
  await tap(page.getByText('Move by move'));
  expect(await page.locator('.past-moves li').count()).toBe(first.view.moves.length);
  await screenshot(page, 'puzzle-past-moves');
  await tap(button(page, 'Close'));

  await tap(page.locator(`.hand [data-card="${first.tempting.slice(-2)}"]`));
  await stepIs(page, 'wrong');
  expect(await page.locator('.comparison, .reason').count()).toBe(0);
  await screenshot(page, 'puzzle-wrong');
  await tap(button(page, 'Try again'));
  await makeMoves(page, [first.tempting]);
  await tap(button(page, 'Show the answer'));
  expect(await textOf(page, '.puzzle-words')).toMatch(
    /^The answer Best Play Yours Play .{20,} comes back on 11 Jan 2027/,
  );
  await inspect(page, 'puzzle-answer');

  // An answer that has been seen solves nothing.
  await page.reload();
  await makeMoves(page, first.solution);
  await stepIs(page, 'right');
  await tap(link(page, 'Next puzzle'));
  await stepIs(page, 'trying');
  const second = shown();
  expect(second).not.toBe(first);
  await makeMoves(page, second.answers.slice(-1));
  expect(await textOf(page, '.puzzle-words')).toMatch(/^Right! Best Play Worse Play .{20,}\.$/);
  await screenshot(page, 'puzzle-right');
  await page.goBack();
  await stepIs(page, 'trying');
  expect(shown()).toBe(first);
  await tap(link(page, 'Leave the puzzle'));
  await see(page, `1 of ${puzzles.length} solved. One comes back on another day.`);
  expect(await link(page, 'Start a puzzle').getAttribute('href')).not.toContain(first.id);

  await page.clock.setFixedTime(new Date(2027, 0, 11, 7));
  await page.reload();
  expect(await link(page, 'Start a puzzle').getAttribute('href')).toContain(first.id);
  await page.goto(`${site.url}#/puzzles/sixes/gone`);
  await see(page, 'has no such puzzle');
  expect([...hosts]).toEqual([`GET ${new URL(site.url).host}`]);
});

it('takes a whole turn to go out, and one answer for a penny, by keyboard', async () => {
  const puzzles = shippedPuzzles('ten-pennies');
  const page = await visitor(DESKTOP);
  const out = puzzles.find(({ theme, solution }) => theme === 'go-out' && solution.length === 3);
  await page.goto(`${site.url}#/puzzles/ten-pennies/${out.id}`);
  await see(page, 'Go out this turn.');
  await screenshot(page, 'puzzle-go-out');
  await makeMoves(page, [out.tempting]);
  await button(page, 'Undo').press('Enter');
  await makeMoves(page, [out.tempting, `discard ${viewAfter(out.view, [out.tempting]).hand[0]}`]);
  await stepIs(page, 'wrong');
  expect(await focused(page)).toBe('Try again');
  await page.keyboard.press('Enter');
  await makeMoves(page, out.solution);
  await stepIs(page, 'right');
  expect(await focused(page)).toBe('Next puzzle');
  expect(await page.locator('.hand [data-card], .ending').count()).toBe(0);
  await screenshot(page, 'puzzle-gone-out');

  await link(page, 'Leave the puzzle').press('Enter');
  await page.getByText('Choose a theme or grade').press('Enter');
  await screenshot(page, 'puzzle-themes');
  await link(page, /^Spending a penny/).press('Enter');
  await see(page, 'Is this card worth a penny?');
  expect(await page.locator('.hand-tools button').count()).toBe(1);
  await makeMoves(page, puzzles.find(({ id }) => page.url().includes(id)).solution);
  await stepIs(page, 'right');
  await page.keyboard.press('Enter');
  await see(page, 'Is this card worth a penny?');
  expect(await page.evaluate(() => localStorage.getItem('potluck:table-notes'))).toBeNull();
});

/** A finished game, with a review that finds fault with each of seat 1's first two choices among three cards or more. */
function reviewedGame() {
  const record = JSON.parse(readFileSync('fixtures/records/sixes.json', 'utf8'));
  const timeline = new Timeline(openRecord(record));
  const mistakes = record.log
    .map((_, index) => ({ index, view: timeline.at(index, 1).view }))
    .map(({ index, view }) => ({ index, view, cards: view.hand.filter((card) => view.playable.includes(card)) }))
    .filter(({ view, cards }) => view.toMove === 1 && cards.length > 2)
    .slice(0, 2)
    .map(({ index, view, cards }) => {
      const [move, one, other] = cards.map((card) => `play ${card}`);
      const [better, asGood] = isClearlyWorse({ view, move: other, better: one }) ? [other, one] : [one, other];
      return { index, round: view.round, move, better, asGood, cost: 3, noise: 1 };
    });
  const game = { id: 'abc', endedAt: 0, seats: [1], winners: [0], record };
  const review = { unit: 'percent', decisions: 9, loss: 6, mistakes };
  return { games: game, summaries: withReview(summarise(game), 1, review), reviews: { id: 'abc', seat: 1, review } };
}

const keep = (page, rows) =>
  page.evaluate(
    (rows) =>
      new Promise((kept) => {
        const opening = indexedDB.open('potluck');
        opening.onsuccess = () => {
          const stores = opening.result.transaction(Object.keys(rows), 'readwrite');
          for (const [store, row] of Object.entries(rows)) stores.objectStore(store).put(row);
          stores.oncomplete = () => kept(null);
        };
      }),
    rows,
  );

it('keeps a review’s answers back until they are tried, and brings its mistakes back as puzzles', async () => {
  const page = await visitor(PHONE);
  const rows = reviewedGame();
  const { mistakes } = rows.reviews.review;
  await page.clock.setFixedTime(new Date(2027, 0, 10, 20));
  await page.goto(`${site.url}#/replay`);
  await see(page, 'Finish a game');
  await keep(page, rows);
  await page.goto(`${site.url}#/replay/abc?review`);
  await page.locator('.review-list').waitFor();
  expect(await page.locator('.review .card, .reason').count()).toBe(0);
  await screenshot(page, 'review-unanswered');

  await tap(button(page, 'Find the better move').first());
  await stepIs(page, 'trying');
  await page.goBack();
  await page.locator('.review-list').waitFor();
  expect(await page.locator('.review .card, .reason').count()).toBe(0);
  await page.goForward();
  await page.reload();
  await stepIs(page, 'trying');
  await makeMoves(page, [mistakes[0].move]);
  await tap(button(page, 'Show the answer'));
  const reason = await textOf(page, '.reason');
  await tap(link(page, 'Back to the review'));
  expect(await textOf(page, '.review-list .reason')).toBe(reason);
  expect(await page.locator('.reason').count()).toBe(1);
  await screenshot(page, 'review-answered');

  await page.clock.setFixedTime(new Date(2027, 0, 11, 7));
  await page.goto(`${site.url}#/puzzles/sixes`);
  await tap(link(page, 'From your games 2'));
  await makeMoves(page, [mistakes[0].better]);
  await stepIs(page, 'right');
  await tap(link(page, 'Next puzzle'));
  await stepIs(page, 'trying');
  await makeMoves(page, [mistakes[1].asGood]);
  await stepIs(page, 'as-good');
  await tap(link(page, 'All puzzles'));
  await see(page, `2 of ${shippedPuzzles('sixes').length + 2} solved.`);
});
