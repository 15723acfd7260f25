import { expect, test } from 'vitest';
import { exampleGame, openTab, stubBrowser } from '../../testing/history.ts';

const { record } = exampleGame('');
const placesOf = (seat) => record.log.flatMap((entry, index) => (entry.startsWith(`${seat} play`) ? index : []));
const reviewOf = (places) => ({
  unit: 'percent',
  decisions: 9,
  loss: 3,
  mistakes: places.map((index) => ({ index, move: record.log[index].slice(2), better: 'play KS' })),
});

test('the mistakes of the person’s own seat become puzzles, once each, with only that seat’s view', async () => {
  const { finish } = stubBrowser();
  for (const id of ['first', 'again']) finish(exampleGame(id));
  const { keepReview, forgetFinishedGame } = await openTab();
  const { offeredPuzzles } = await import('./offered-puzzles.ts');
  const { outcomeOf } = await import('./answer.ts');
  const own = async (game = 'sixes') => (await offeredPuzzles(game)).filter(({ theme }) => !theme);

  await keepReview({ id: 'first', seat: 1, review: reviewOf(placesOf(1).slice(0, 2)) });
  expect(await own()).toEqual([]);
  for (const id of ['first', 'first', 'again'])
    await keepReview({ id, seat: 0, review: reviewOf(placesOf(0).slice(1, 3)) });
  const found = await own();
  expect([found.length, await own('ten-pennies')]).toEqual([2, []]);
  const { puzzle } = found[0].open();
  expect(Object.keys(puzzle).sort()).toEqual(['answers', 'id', 'solution', 'tempting', 'view']);
  expect(puzzle).toMatchObject({ id: found[0].id, view: { seat: 0, toMove: 0 } });
  expect(outcomeOf(puzzle, [puzzle.tempting])).toBe('wrong');
  expect(outcomeOf({ ...puzzle, tempting: 'pass' }, [puzzle.tempting])).toBe('unknown');

  for (const id of ['first', 'again']) await forgetFinishedGame(id);
  expect(await own()).toEqual([]);
});
