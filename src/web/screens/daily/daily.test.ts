import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { BOTS_VERSION } from '../../../bots/version.ts';
import { dailyResult } from '../../../daily/testing/rounds.ts';
import { GAME_IDS } from '../../../games/index.ts';
import { daysBefore, isDate, streaksIn, today } from '../../data/daily/dates.ts';
import { KEPT_WITH_MOVES, keepResult, resultOf, resultsOf } from '../../data/daily/results.ts';
import { openSavedRoom } from '../../data/local/saved-room.ts';
import { prefer } from '../../data/preferences.ts';
import { stubStorage, stubWindow } from '../../testing/browser-globals.ts';
import { playAs } from '../../testing/play-link.ts';
import { datesUnderWay, firstTryId, forgetFinishedTries, keepIfOver, startFirstTry, startPractice } from './tries.ts';
import { shareLines } from './words.ts';

const date = '2027-03-05';
let store: ReturnType<typeof stubStorage>;
beforeEach(() => {
  vi.useFakeTimers();
  store = stubStorage();
  stubWindow();
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function open(day) {
  startFirstTry(day);
  const link = openSavedRoom(
    firstTryId(day),
    () => {},
    (changed) => keepIfOver(day, changed),
  );
  onTestFinished(() => link?.close());
  return link;
}

test.each(GAME_IDS)('%s: the same play gives the same result, whatever the pace, name or reloads', async (game) => {
  const day = { game, date };
  prefer({ pace: 'slow', name: 'Basil' });
  const first = open(day);
  await playAs(first, 'strong', ({ view }) => view.moves.length > 20);
  const { view, settings, canUndo } = first.snapshots.value[0];
  expect([settings.hints, canUndo, datesUnderWay(game)]).toEqual([false, false, [date]]);
  first.close();

  prefer({ pace: 'instant' });
  const again = open(day);
  expect(again.snapshots.value[0].view).toEqual(view);
  await playAs(again, 'strong');
  again.close();
  expect(resultOf(day)).toEqual(dailyResult(game, date, 'strong'));

  forgetFinishedTries(game);
  expect(open(day)).toBeNull();
  expect(Object.keys(store.items).sort()).toEqual([`potluck:daily/${game}/${date}`, 'potluck:preferences']);
});

test('no clock answers an offer in a first try', async () => {
  const link = open({ game: 'ten-pennies', date });
  await playAs(link, 'strong', ({ view }) => view.toMove === 0);
  const { view, ask, askChosen } = link.snapshots.value[0];
  await vi.advanceTimersByTimeAsync(86_400_000);
  expect([ask, askChosen, link.snapshots.value[0].view]).toEqual(['always', true, view]);
});

test('practice has the same cards and hints, and changes no result', async () => {
  const kept = dailyResult('sixes', date, 'random');
  keepResult(kept);
  startPractice(kept);
  const link = openSavedRoom(
    startPractice(kept),
    () => {},
    () => {},
  );
  await playAs(link, 'strong');
  link.close();
  const better = dailyResult('sixes', date, 'strong');
  expect(link.snapshots.value[0]).toMatchObject({ settings: { hints: true }, view: { moves: better.moves } });
  expect(Object.keys(store.items).filter((key) => key.endsWith('/log/0'))).toHaveLength(1);
  keepResult(better);
  expect(resultsOf('sixes')).toEqual([kept]);
});

test('the oldest results give up their moves, and keep their figures', () => {
  const { moves, ...figures } = { ...dailyResult('sixes', date), moves: ['0 pass'] };
  for (let days = KEPT_WITH_MOVES; days >= 0; days--) keepResult({ ...figures, moves, date: daysBefore(date, days) });
  expect(resultsOf('sixes').slice(-2)).toMatchObject([{ moves }, { score: figures.score, moves: [] }]);
});

test('the shared lines name the bots’ version, and no card or move', () => {
  const outcome = { score: 15, cardsLeft: 0, place: 1 };
  const expert = {
    bots: BOTS_VERSION,
    outcome,
    moves: [],
    choices: 8,
    partings: [{ index: 3, move: 'play 6D', expert: 'play 7S' }],
  };
  const result = { game: 'sixes', date, bots: 7, score: 9, cardsLeft: 2, place: 3, moves: ['0 play 6D'], expert };
  expect(shareLines(result, 'LINK').split('\n')).toEqual([
    'Potluck · Daily Sixes · 5 Mar 2027',
    '9 chips · 3rd of 4 · 2 cards left',
    'Behind Expert',
    '🟩🟩🟩🟩🟩🟩🟩🟩⬜⬜ 7/8',
    'Bots: version 7',
    'LINK',
  ]);
});

test.each([
  ['Pacific/Kiritimati', '2027-03-04T10:00:00Z'],
  ['America/Los_Angeles', '2027-03-05T08:00:00Z'],
])('in %s the day turns at the local midnight', async (zone, midnight) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(Date.parse(midnight) - 1000);
  vi.resetModules();
  const dates = await import('../../data/daily/dates.ts');
  expect(dates.today.value).toBe('2027-03-04');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(dates.today.value).toBe(date);
  // The clocks change in between.
  expect(dates.daysBefore('2027-03-15', 15)).toBe('2027-02-28');
});

test('streaks, and what is a date', () => {
  const played = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-03-04', '2027-03-03'];
  expect(['2027-03-04', date, '2027-03-06'].map((upTo) => streaksIn(played, upTo).current)).toEqual([2, 2, 0]);
  expect(streaksIn(played, date).best).toBe(3);
  expect([today.value, '2027-02-30', '2027-13-01', '27-3-5', ''].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
