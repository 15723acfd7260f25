import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { browserFixture, exampleGame, fillDatabase, openTab, stubBrowser } from '../../testing/history.ts';

vi.mock('./background-review.ts', () => ({ reviewInBackground() {} }));

let browser: ReturnType<typeof stubBrowser>;
beforeEach(() => {
  browser = stubBrowser();
});
afterEach(() => vi.restoreAllMocks());

const waiting = () => Object.keys(browser.items).filter((key) => key.startsWith('potluck:finished/'));
const idsIn = (summaries) => summaries.map(({ id }) => id);
const { review } = browserFixture('history-database-1').reviews[0];

test.each([
  ['0.1.0', 'd0ac21cd00ff'],
  ['finished-format-1', 'a41d6b03e9c8'],
])('a game saved as in %s moves to the database whole', async (fixture, id) => {
  const text = browserFixture(fixture)[`potluck:finished/${id}`];
  browser.items[`potluck:finished/${id}`] = text;
  expect(await (await openTab()).allSummaries()).toMatchObject([{ id, game: 'sixes', scores: { length: 3 } }]);
  expect(waiting()).toEqual([]);
  expect(await (await openTab()).finishedGame(id)).toEqual(JSON.parse(text).data);
});

test('the first version of the database still opens', async () => {
  const saved = browserFixture('history-database-1');
  const { openDB } = await import('idb');
  const database = await openDB('potluck', 1, {
    upgrade(made) {
      made.createObjectStore('games', { keyPath: 'id' });
      made.createObjectStore('summaries', { keyPath: 'id' }).createIndex('endedAt', 'endedAt');
      made.createObjectStore('reviews', { keyPath: ['id', 'seat'] });
    },
  });
  for (const [store, [value]] of Object.entries(saved)) await database.add(store, value);
  database.close();
  const [{ id, endedAt, record }] = saved.games;
  expect(await (await openTab()).reviewedGames(5)).toEqual([{ id, endedAt, seat: 0, record, review }]);
});

test('every game is kept, and a page of them reads no record and no other summary', async () => {
  for (let number = 0; number < 45; number++) browser.finish(exampleGame(`game-${number}`, { endedAt: number }));
  const tab = await openTab();
  await tab.moveWaitingGames();
  const get = vi.spyOn(IDBObjectStore.prototype, 'get');
  const { summaries, total } = await tab.summaryPage(21, 2);
  expect([idsIn(summaries), total]).toEqual([['game-2', 'game-1', 'game-0'], 45]);
  expect(get.mock.contexts.map(({ name }) => name)).toEqual(['summaries', 'summaries', 'summaries']);
});

test('two tabs move the same games, and an old tab saves one again: each is kept once, as it first was', async () => {
  for (const id of ['a', 'b']) browser.finish(exampleGame(id, { endedAt: 1 }));
  const tabs = [await openTab(), await openTab()];
  for (const found of await Promise.all(tabs.map((tab) => tab.allSummaries()))) expect(found).toHaveLength(2);
  browser.finish(exampleGame('a', { endedAt: 9, bots: undefined }));
  browser.finish(exampleGame('c', { endedAt: 5, bots: undefined }));
  expect(idsIn(await tabs[0].allSummaries())).toEqual(['c', 'a', 'b']);
  expect(await tabs[1].finishedGame('a')).toEqual(exampleGame('a', { endedAt: 1 }));
});

test.each([
  ['full', () => fillDatabase('summaries')],
  [
    'refused',
    () =>
      vi.spyOn(indexedDB, 'open').mockImplementation(() => {
        throw new DOMException('Denied', 'SecurityError');
      }),
  ],
])('while the database is %s, games stay where they were, and are listed and opened from there', async (_, spoil) => {
  const spoilt = spoil();
  browser.finish(exampleGame('a'));
  const tab = await openTab();
  expect(idsIn((await tab.summaryPage(10)).summaries)).toEqual(['a']);
  expect(await tab.finishedGame('a')).toEqual(exampleGame('a'));
  expect(await tab.keepReview({ id: 'a', seat: 0, review })).toBe(false);
  expect(waiting()).toHaveLength(1);
  spoilt.mockRestore();
  expect([idsIn(await tab.allSummaries()), waiting()]).toEqual([['a'], []]);
});

const overAt = (id) => [{ id, seat: 0, winners: [0], seats: [{ bot: null }, { bot: 'strong' }, { bot: 'strong' }] }];

test('a game is safe the moment that it ends, though the page closes', async () => {
  const tab = await openTab();
  tab.note('a', 'hinted');
  tab.keepFinishedGame(overAt('a'), exampleGame('a').record);
  expect(waiting()).toHaveLength(1);
  expect(await (await openTab()).allSummaries()).toMatchObject([{ bots: [null, 'strong', 'strong'], helped: true }]);
});

test('a game that localStorage has no room for still reaches the database', async () => {
  browser.limits.room = 100;
  const tab = await openTab();
  tab.keepFinishedGame(overAt('a'), exampleGame('a').record);
  await tab.moveWaitingGames();
  expect(idsIn(await (await openTab()).allSummaries())).toEqual(['a']);
});

test('a record that cannot be replayed is kept as it is', async () => {
  browser.finish(exampleGame('a', { record: { ...exampleGame('a').record, log: ['nonsense'] } }));
  expect(await (await openTab()).allSummaries()).toMatchObject([{ id: 'a', scores: null }]);
});

test('reviews are kept with their game, count only for one’s own seat, and are deleted with it', async () => {
  browser.finish(exampleGame('a'));
  const tab = await openTab();
  await tab.keepReview({ id: 'a', seat: 1, review });
  expect(await tab.reviewedGames(5)).toEqual([]);
  await tab.keepReview({ id: 'a', seat: 0, review });
  expect(await tab.reviewedGames(5)).toMatchObject([{ id: 'a', seat: 0, review }]);
  expect((await tab.allSummaries())[0].reviewed.loss).toBe(review.loss);
  await tab.forgetFinishedGame('a');
  expect([await tab.allSummaries(), await tab.keptReview('a', 1)]).toEqual([[], undefined]);
});
