import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exampleGame, openTab, stubBrowser } from '../../testing/history.ts';

const askBots = vi.hoisted(() => vi.fn());
vi.mock('../bots/client.ts', () => ({ askBots }));

const REVIEW = { unit: 'percent', decisions: 9, mistakes: [], loss: 2 };

let browser: ReturnType<typeof stubBrowser>;
beforeEach(() => {
  browser = stubBrowser();
  askBots.mockReset();
  vi.stubGlobal('history', { pushState: (_state, _title, to) => (location.hash = to) });
  location.hash = '#/';
  vi.useFakeTimers({ toFake: ['setTimeout'] }).setTimerTickMode('nextTimerAsync');
});
afterEach(() => vi.useRealTimers());

async function open() {
  return { ...(await openTab()), ...(await import('./background-review.ts')), ...(await import('../router.ts')) };
}

test('the latest solo games are reviewed once each, and no others', async () => {
  const games = { old: {}, solo: {}, shared: { seats: [0, 1] }, online: { bots: [null, null, 'casual'] }, last: {} };
  for (const [endedAt, [id, changes]] of Object.entries(games).entries()) {
    browser.finish(exampleGame(id, { endedAt, ...changes }));
  }
  askBots.mockResolvedValue(REVIEW);
  const tab = await open();
  await Promise.all([tab.reviewInBackground(4), tab.reviewInBackground(4)]);
  expect((await tab.reviewedGames(9)).map(({ id }) => id)).toEqual(['last', 'solo']);
  expect(askBots).toHaveBeenCalledTimes(2);
});

test.each([
  ['a game starts', (tab) => tab.navigate('#/play/next')],
  ['the page is hidden', () => document.dispatchEvent(new Event('visibilitychange'))],
])('the work stops when %s, and is done another time', async (_, interrupt) => {
  browser.finish(exampleGame('a'));
  const tab = await open();
  askBots.mockImplementationOnce(async (_name, _args, stopped) => {
    interrupt(tab);
    stopped.throwIfAborted();
    return REVIEW;
  });
  await tab.reviewInBackground(1);
  expect([await tab.reviewedGames(1), tab.reviewing.value]).toEqual([[], null]);
  askBots.mockResolvedValue(REVIEW);
  await tab.reviewInBackground(1);
  expect(await tab.reviewedGames(1)).toHaveLength(1);
});

test('a review that fails is not tried over and over', async () => {
  browser.finish(exampleGame('a'));
  askBots.mockRejectedValue(new Error('The bots could not be loaded'));
  await (await open()).reviewInBackground(1);
  expect(askBots).toHaveBeenCalledOnce();
});

test('the home page may review only once a game has ended, or the page is kept offline', async () => {
  browser.finish(exampleGame('a'));
  askBots.mockResolvedValue(REVIEW);
  vi.stubGlobal('navigator', {});
  const tab = await open();
  await tab.reviewInBackground(0);
  expect([tab.mayReviewAtHome(), askBots.mock.calls]).toEqual([false, []]);
  await tab.reviewInBackground(1);
  expect(tab.mayReviewAtHome()).toBe(true);
  vi.stubGlobal('navigator', { serviceWorker: { controller: {} } });
  expect((await open()).mayReviewAtHome()).toBe(true);
});
