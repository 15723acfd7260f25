import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { findGame } from '../../../games/index.ts';
import { practiceLink, startGame } from '../../screens/play/new-game.ts';
import { stubStorage, stubWindow } from '../../testing/browser-globals.ts';
import { bookmarks, forgetGame } from '../bookmarks.ts';
import { allSummaries, finishedGame } from '../history/games.ts';
import { prefer } from '../preferences.ts';
import { openSavedGame } from './saved-link.ts';

vi.mock('../history/background-review.ts', () => ({ reviewInBackground() {} }));

let store: ReturnType<typeof stubStorage>;
let fire: ReturnType<typeof stubWindow>;
let address = '';
beforeEach(() => {
  vi.useFakeTimers();
  store = stubStorage();
  fire = stubWindow();
  vi.stubGlobal('history', { pushState: (_state, _title, to) => (address = to) });
  prefer({ pace: 'brisk', name: '' });
});
afterEach(() => vi.useRealTimers());

// Who is reading a summary is not saved: a page says so again when it opens.
const seen = (link) => ({ ...link.snapshots.value[0], reading: [] });

function open(id, onDiverged = () => {}) {
  const link = openSavedGame(id, onDiverged);
  onTestFinished(() => link?.close());
  return link;
}

async function start(game = {}, onDiverged = () => {}) {
  startGame({ game: 'sixes', players: 3, rules: { chips: 30 }, ...game });
  const id = address.split('/').at(-1);
  const link = open(id, onDiverged);
  await vi.advanceTimersByTimeAsync(0);
  return { id, link };
}

async function playUntil(link, done) {
  while (seen(link).status === 'playing' && !done(seen(link))) {
    const { prompt, legal, view } = seen(link);
    link.dismiss(view.roundScores.length);
    if (prompt) await link.send({ type: 'move', prompt, move: legal[0] });
    else await vi.advanceTimersByTimeAsync(500);
  }
}

test('a game of several pages opens again exactly where it was left', async () => {
  const { id, link } = await start();
  await playUntil(link, ({ view, prompt }) => view.round === 7 && prompt);
  link.close();
  expect(Object.keys(store.items).filter((key) => key.includes('/log/')).length).toBeGreaterThan(2);
  expect(seen(open(id))).toEqual(seen(link));
  expect(bookmarks()).toMatchObject([{ id, place: 'device', round: 7, others: ['Basil', 'Clove'] }]);
});

test('only the tab last touched runs the bots, and the other follows it', async () => {
  const { id, link: first } = await start();
  const second = open(id, () => {});
  await playUntil(second, ({ view }) => view.moves.length >= 10);
  expect(seen(first).view.moves).toEqual([]);
  fire('storage', { key: `potluck:game/${id}/log/0` });
  await vi.advanceTimersByTimeAsync(0);
  expect(seen(first).view).toEqual(seen(second).view);

  second.close();
  fire('storage', { key: `potluck:game/${id}/tab` });
  await playUntil(first, ({ view }) => view.moves.length >= 20);
  expect(seen(first).view.moves.slice(0, 10)).toEqual(seen(second).view.moves.slice(0, 10));
});

test('a tab is told when its game is deleted in another', async () => {
  const onDiverged = vi.fn();
  const { id } = await start({}, onDiverged);
  forgetGame(id);
  fire('storage', { key: `potluck:game/${id}/log/0` });
  expect(onDiverged).toHaveBeenCalledOnce();
  expect(open(id)).toBeNull();
});

test('a finished game leaves a record, which outlives it and can be played on from any point in any seat', async () => {
  const { id, link } = await start({ rules: { chips: 12 } });
  await playUntil(link, () => false);
  link.close();
  const { record, seats, winners, ...how } = await finishedGame(id);
  expect(how).toMatchObject({ bots: seen(link).seats.map(({ bot }) => bot), helped: false, practice: false });
  expect([seats, winners]).toEqual([[0], seen(link).winners]);

  const tried = await start({
    ...record,
    names: ['\u202E', 'x'.repeat(500), 'Cy'],
    log: record.log.slice(0, 9),
    people: [2],
  });
  expect(seen(tried.link)).toMatchObject({ seat: 2, view: { moves: record.log.slice(1, 9) } });
  expect(seen(tried.link).seats.map(({ bot }) => bot)).toEqual(['casual', 'casual', null]);
  expect([open(id), (await allSummaries()).length]).toEqual([null, 1]);

  await playUntil(tried.link, ({ canUndo }) => canUndo);
  await tried.link.send({ type: 'undo' });
  await playUntil(tried.link, () => false);
  expect(await finishedGame(tried.id)).toMatchObject({ helped: true, practice: true });
});

test('a page saved while the one before it did not fit is not taken for the game’s future', async () => {
  const { id, link } = await start();
  await playUntil(link, ({ view }) => view.round === 5);
  link.close();
  const key = `potluck:game/${id}/log/0`;
  const page = JSON.parse(store.items[key]);
  store.items[key] = JSON.stringify({ ...page, data: page.data.slice(0, 90) });
  const reopened = open(id);
  await playUntil(reopened, ({ seq }) => seq >= 105);
  expect(seen(reopened).seq).toBe(105);
  expect(seen(open(id)).view).toEqual(seen(reopened).view);
});

test('a game with a damaged page is refused, not played on from before it', async () => {
  const { id, link } = await start();
  await playUntil(link, ({ view }) => view.round === 5);
  store.items[`potluck:game/${id}/log/1`] = '{"format":1,"data":[[';
  expect(() => open(id)).toThrow('cannot be read');
});

test('people who share the device see one moment of the game together, and have no undo', async () => {
  const { link } = await start({
    game: 'ten-pennies',
    rules: findGame('ten-pennies').presets[0].rules,
    people: [0, 1, 2],
  });
  const shown = [];
  link.snapshots.subscribe((snapshots) => shown.push(new Set(snapshots.map(({ seq }) => seq)).size));
  const { seat, prompt } = link.snapshots.value[seen(link).view.toMove];
  await link.send({ type: 'move', prompt, move: 'buy' }, seat);
  expect(shown).toEqual([1, 1]);
  expect(link.snapshots.value[seat]).toMatchObject({ canUndo: false, view: { hand: { length: 14 } } });
});

test('a change of pace reaches a game under way, and a practice game is never saved', async () => {
  const link = practiceLink({ game: 'sixes', players: 3 });
  prefer({ pace: 'slow' });
  await vi.advanceTimersByTimeAsync(0);
  expect(seen(link).settings.pace).toBe('slow');
  expect(Object.keys(store.items)).toEqual(['potluck:preferences']);
  link.close();
});
