import { expect, test } from 'vitest';
import { playTable } from './table-player.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { keepEarlierResults } from './testing/daily.ts';
import { backupOfWins } from './testing/history.ts';
import { shippedPuzzles } from './testing/puzzles.ts';
import { button, chooseFile, downloadOf, textOf } from './testing/screens.ts';
import { sitAt } from './testing/table-scenes.ts';
import { handOf, inspect, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a finished game is reviewed unasked, shows at home and in Progress, and moves to another device', async () => {
  const phone = await visitor({ ...PHONE, preferences: { pace: 'instant' } });
  await phone.goto(site.url);
  await link(phone, 'Progress').waitFor();
  const order = await phone.locator('main > *').evaluateAll((all) => all.map(({ className }) => className));
  expect(order.slice(0, 3).join()).toMatch(/home-game,.*home-game,.*home-alone$/);
  expect(await phone.evaluate(() => indexedDB.databases())).toEqual([]);

  await sitAt(phone, site.url, { game: 'sixes', players: 3, rules: { chips: 1 } });
  await playTable(phone, { input: 'keys' });
  await link(phone, 'Home').press('Enter');
  await see(phone, /The coach found/);
  expect(await textOf(phone, '.home-last')).toMatch(/^Last game Sixes · .* won!? today · your score: \d/);
  await inspect(phone, 'home-last-game');
  await button(phone, 'Play again').press('Enter');
  const hand = await handOf(phone);

  await phone.goto(`${site.url}#/progress`);
  await see(phone, 'In your latest reviewed game.');
  expect(await textOf(phone, '.progress-figures')).toMatch(/^Games 1 Wins [\d.]+ even is 0.3 Streak/);
  await keepEarlierResults(phone, site.url);
  await phone.goto(`${site.url}#/puzzles/sixes/${shippedPuzzles('sixes')[0].id}`);
  await button(phone, 'Show the answer').press('Enter');
  await phone.goto(`${site.url}#/progress`);
  await link(phone, 'Backup').press('Enter');
  await see(phone, 'The file holds the keys to your seats');
  const file = await downloadOf(phone, button(phone, 'Save a backup'));

  const desktop = await visitor(DESKTOP);
  await desktop.goto(`${site.url}#/replay`);
  await chooseFile(desktop, 'backup.json', file);
  await button(desktop, 'Add to this device').waitFor();
  expect(await textOf(desktop, 'main ul')).toMatch(
    'Finished games: 1 Games in play: 1 Daily deals: 2 Puzzles tried: 1',
  );
  await inspect(desktop, 'backup');
  await desktop.keyboard.press('Enter');
  await see(desktop, 'New finished games: 1.');
  await link(desktop, 'Home').press('Enter');
  await see(desktop, /The coach found/);
  await desktop.getByRole('link', { name: /This device/ }).press('Enter');
  expect(await handOf(desktop)).toEqual(hand);
});

test('Progress tells wins by level, follows another tab, and offers the next level', async () => {
  const page = await visitor(PHONE);
  await page.goto(`${site.url}#/progress/sixes`);
  await see(page, 'Finish a game, and your wins');
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/backup`);
  await chooseFile(other, 'backup.json', backupOfWins());
  await button(other, 'Add to this device').press('Enter');

  await page.getByRole('img', { name: 'A chart of your wins over 12 games. They reach 9, where 4 is even.' }).waitFor();
  await inspect(page, 'progress');
  await page.getByRole('radio', { name: 'Random' }).check();
  await page.reload();
  await see(page, 'longest 2');
  await button(page, 'Play Strong bots').press('Enter');
  await handOf(page);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"bot":"strong:page"');
});
