// The screens with a card table, for layout.test.ts.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { playGame } from '../../src/bots/testing/games.ts';
import { keepEarlierResults } from './daily.ts';
import { LONG_NAMES, type Walk } from './layouts.ts';
import { shippedPuzzles } from './puzzles.ts';
import { chooseFile } from './screens.ts';
import { crowdedTable, dealt, playedUntil, type Scene, sitAt } from './table-scenes.ts';
import { serveTables } from './tables.ts';

type Visit = Parameters<Walk['run']>[0];

/** By keyboard, so that no press is taken for half of a double tap. */
const press = (page: Page, selector: string): Promise<void> => page.locator(selector).first().press('Enter');

/** Counts and buttons lie on the backs of cards on purpose, as a summary lies on the table, so those are left out. */
function hideBackdrop(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.card.back, [inert] { visibility: hidden }');
  document.adoptedStyleSheets = [sheet];
}

function walk(name: string, run: (steps: Steps, visit: Visit) => Promise<void>): Walk {
  return { name, run: (visit) => run(stepsOf(visit), visit) };
}

type Steps = ReturnType<typeof stepsOf>;

const stepsOf = ({ page, url, check }: Visit) => ({
  sit: (scene: Scene) => sitAt(page, url, { ...scene, names: LONG_NAMES }),
  async see(screen: string, shown: string) {
    await page.locator(shown).first().waitFor();
    await page.evaluate(hideBackdrop);
    await check(screen);
  },
});

const posterTo = (page: Page, url: string) => async (path: string, data: object, token?: string) => {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return (await page.request.post(`${url}api/tables${path}`, { data, headers, failOnStatusCode: true })).json();
};

const finished = (game: Scene['game']): Scene => playedUntil({ game, players: 8 }, (view) => view.over);

export const TABLE_WALKS: readonly Walk[] = [
  walk('Ten Pennies against bots', async ({ sit, see }, { page }) => {
    await sit(
      playedUntil(
        { game: 'ten-pennies', players: 4, settings: { turnSeconds: 3000 } },
        ({ round, sets, toMove, phase, down }) =>
          round === 5 && sets.length > 1 && !down[0] && toMove === 0 && phase === 'offer',
      ),
    );
    await see('offer', '[data-act=buy]');
    await press(page, '.progress');
    await see('orders', 'dialog.orders');
    await sit(crowdedTable());
    await see('crowd', '.set');
    await press(page, '[data-act=suggest]');
    await press(page, '[data-act=hint]');
    await see('staged', '.status.advice');
  }),
  walk('Sixes, and its summary', async ({ sit, see }) => {
    await sit(
      playedUntil(
        { game: 'sixes', players: 8, rules: { deck: 52 } },
        ({ played, toMove, hand, playable }) =>
          played.length > 30 && toMove === 0 && hand.some((card) => playable.includes(card)),
      ),
    );
    await see('sixes', '.held.lit');
    await sit(finished('sixes'));
    await see('sixes-summary', '.ending');
  }),
  walk('the cut, and a shared device', async ({ sit, see }, { page, url }) => {
    await page.goto(url);
    await page.evaluate(() =>
      localStorage.setItem('potluck:preferences', '{"format":1,"data":{"pace":"slow","ask":"always"}}'),
    );
    await page.reload();
    // The cut is shown for a few seconds only.
    await page.evaluate(
      '{ const later = setTimeout; setTimeout = (run, ms, ...more) => ms > 1500 ? 0 : later(run, ms, ...more) }',
    );
    await sit(dealt({ game: 'ten-pennies', players: 8, settings: { pace: 'slow' } }, []));
    await see('cut', '.cut');
    await sit({
      ...playedUntil(
        { game: 'ten-pennies', players: 8 },
        ({ turn, phase, moves }) => moves.length > 8 && turn === 2 && phase === 'offer',
      ),
      people: [0, 1, 2, 3, 4, 5, 6, 7],
    });
    await press(page, '[data-act=want-2]');
    await see('who-buys', '.who-buys');
    await press(page, '[data-act=peek-2]');
    await see('cover', '.cover');
  }),
  walk('the daily deal, and a deal that is sent', async ({ see }, { page, url }) => {
    await page.clock.setSystemTime('2026-12-21T12:00');
    await keepEarlierResults(page, url);
    await page.goto(`${url}#/daily`);
    await see('daily-both', '.daily-games');
    await page.goto(`${url}#/daily/ten-pennies`);
    await see('daily-result', '.daily-board .board-hands');

    const { record } = playGame({ id: 'sixes', players: 3, rules: { maxRounds: 1 } });
    const data = {
      id: 'own',
      endedAt: 0,
      seats: [0],
      winners: [0],
      record: { ...record, names: LONG_NAMES.slice(0, 3) },
    };
    await page.evaluate(
      (text) => localStorage.setItem('potluck:finished/own', text),
      JSON.stringify({ format: 1, data }),
    );
    await page.goto(`${url}#/my-deal/send/own`);
    await page.goto(await page.getByRole('textbox', { name: 'Link to this deal' }).inputValue());
    await see('sent-deal', '.game-banner');
  }),
  walk('the end of a game, its scores and its replay', async ({ sit, see }, { page }) => {
    await sit(finished('ten-pennies'));
    await see('summary', '.ending');
    await press(page, '[data-act=next]');
    await see('end', '.chart');
    await press(page, '.bar [aria-keyshortcuts="?"]');
    await see('scores', 'dialog .score-sheet');
    await page.keyboard.press('Escape');
    await press(page, '.ending a[href*=replay]');
    await page.getByRole('slider').fill('150');
    await page.getByLabel('Cards to show').selectOption('all');
    await see('replay', '.board-hands');
  }),
  walk('a review', async ({ see }, { page, url }) => {
    const record = {
      ...JSON.parse(readFileSync('fixtures/records/sixes.json', 'utf8')),
      names: LONG_NAMES.slice(0, 5),
    };
    await page.goto(`${url}#/replay`);
    await chooseFile(page, 'game.json', JSON.stringify(record));
    await page.getByLabel('Cards to show').selectOption('1');
    await press(page, '.replay-review');
    await press(page, '.review-list [data-once]');
    await see('review', '.review-list .reason');
    await press(page, '.review-list [data-once]');
    await press(page, '.replay-review');
    await see('comparison', '.comparing');
  }),
  walk('puzzles', async ({ see }, { page, url }) => {
    await page.goto(`${url}#/puzzles`);
    // Each game's choices appear when its own file arrives, in either order.
    await page.locator('.puzzle-game summary').nth(1).waitFor();
    await press(page, '.puzzle-game summary');
    await see('puzzles', '.puzzle-choices');
    const [longest] = shippedPuzzles('ten-pennies').sort((a, b) => b.solution.length - a.solution.length);
    await page.goto(`${url}#/puzzles/ten-pennies/${longest.id}`);
    await see('puzzle', '.hand [data-card]');
    await press(page, '.puzzle-actions [aria-haspopup]');
    await see('past-moves', '.past-moves dl');
    await page.keyboard.press('Escape');
    await press(page, '.puzzle-actions .icon-only');
    await see('puzzle-answer', '.reason');
  }),
  walk('a lesson', async ({ see }, { page, url }) => {
    await page.goto(`${url}#/learn/ten-pennies`);
    await see('welcome', '.guide-hero');
    await press(page, '.guide-actions .primary');
    await see('lesson', '.lesson[data-topic=draw]');
  }),
  walk('an online table with a clock, and someone away', async ({ see }, { page }) => {
    const { url } = await serveTables();
    const post = posterTo(page, url);
    const [name, ...others] = LONG_NAMES;
    const { id, token } = await post('', {
      game: 'ten-pennies',
      players: 8,
      name,
      turnSeconds: 3000,
      offerSeconds: null,
    });
    for (const other of others.slice(0, -1)) await post(`/${id}/seats`, { name: other });
    await page.goto(`${url}#/t/${id}`);
    await page.getByLabel('Your name').fill(LONG_NAMES[7]);
    await page.keyboard.press('Enter');
    await page.getByText('Waiting for').waitFor();
    await post(`/${id}/start`, {}, token);
    await see('online', '.held');
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await see('watching', '.watching .online-strip');
  }),
  walk('a game over days, and a request to take a move back', async ({ see }, { page }) => {
    const { url } = await serveTables();
    await page.goto(`${url}#/host/ten-pennies`);
    await page.getByRole('radio', { name: 'Over days' }).press('Space');
    await see('over-days', '.note.stack');
    const post = posterTo(page, url);
    const { id, token } = await post('', { game: 'ten-pennies', players: 2, name: LONG_NAMES[0], overDays: true });
    const tokens = [token, (await post(`/${id}/seats`, { name: LONG_NAMES[1] })).token];
    await post(`/${id}/start`, {}, token);
    const { turn } = (await (await page.request.get(`${url}api/tables/${id}`)).json()).view;
    const headers = { authorization: `Bearer ${tokens[turn]}` };
    for (const choice of [0, -1]) {
      const { prompt, legal } = await (await page.request.get(`${url}api/tables/${id}`, { headers })).json();
      await post(`/${id}/moves`, { prompt, move: legal.at(choice) }, tokens[turn]);
    }
    await post(`/${id}/take-back`, {}, tokens[turn]);
    await page.goto(`${url}#/t/${id}?seat=${tokens[1 - turn]}`);
    await see('catch-up', '.catch-up li');
    await page.keyboard.press('Escape');
    await see('take-back', '.online-strip-answers');
  }),
];
