import { expect, onTestFinished, test } from 'vitest';
import { dailyResult } from '../src/daily/testing/rounds.ts';
import { threeRelatives } from '../src/server/testing/family.ts';
import { host } from '../src/server/testing/host.ts';
import { playTable } from './table-player.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { keepEarlierResults } from './testing/daily.ts';
import { button, textOf } from './testing/screens.ts';
import { screenshot } from './testing/screenshot.ts';
import { BUILT_PAGE, servePage } from './testing/site.ts';
import { NAMES, sitAt } from './testing/table-scenes.ts';
import { eventually, handOf, inspect, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();

const INSTANT = { preferences: { pace: 'instant' }, timezoneId: 'UTC' };

test('on a static host, a first try outlasts Back, a reload, a second tab and midnight', async () => {
  const { url, close } = await servePage(BUILT_PAGE, '/cards/');
  onTestFinished(close);
  const page = await visitor({ ...PHONE, ...INSTANT });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.setSystemTime('2027-03-05T23:00Z');
  await page.goto(`${url}#/daily`);
  await see(page, 'Your first try counts');
  await screenshot(page, 'daily-both');
  await page.getByRole('region', { name: 'Sixes' }).getByRole('button').click();
  let moves = 0;
  await playTable(page, { before: () => ++moves > 2 });
  const hand = await handOf(page);
  await button(page, 'Menu').click();
  await see(page, 'Your first try counts');
  expect(await page.getByRole('button', { name: /Hint|Undo|End/ }).count()).toBe(0);
  await page.goBack();
  await button(page, 'Carry on').waitFor();
  await page.goto(`${url}#/daily/sixes/2027-03-05/replay`);
  await page.waitForURL(/05$/);
  await screenshot(page, 'daily-unplayed');

  await page.clock.setSystemTime('2027-03-06T00:10Z');
  await page.goto(`${url}#/daily/sixes`);
  await page.reload();
  await page.getByRole('link', { name: 'Finish your round of 5 Mar 2027' }).click();
  expect(await handOf(page)).toEqual(hand);
  const second = await page.context().newPage();
  await second.goto(page.url());
  expect(await handOf(second)).toEqual(hand);
  await playTable(second);
  await button(second, 'See how Expert did').click();
  await second.waitForURL(/05$/);
  await second.close();
  await see(page, 'Where you parted ways');
  const lines = await page.getByRole('textbox', { name: 'Share your result' }).inputValue();
  expect(lines).toMatch(
    /^Potluck · Daily Sixes · 5 Mar 2027\n\d+ chips.*\n.*Expert.*\n.*\nBots: version \d+\n.*#\/daily\/sixes$/,
  );
  await screenshot(page, 'daily-result');

  await button(page, 'Practise').click();
  await see(page, 'this try does not count');
  expect(await handOf(page)).toEqual(expect.arrayContaining(hand));
  await screenshot(page, 'daily-practice');
  await page.goto(`${url}#/daily/sixes`);
  await see(page, 'Streak: 1 day');
  await page.getByRole('link', { name: '5 Mar 2027' }).waitFor();
  await page.goto(url);
  await see(page, 'Daily deal · Streak: 1 day · Play today’s deal');
  await page.getByRole('link', { name: 'Progress' }).click();
  await eventually(() => textOf(page, '.progress-figures')).toMatch(/^Days 1 Streak 1 longest 1$/);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /bookmark|finished/.test(key)))).toEqual(
    [],
  );
  expect(asked.filter((each) => !each.startsWith(url) || each.includes('/api/'))).toEqual([]);
});

test('results from other bots still open, and a member shares them with the family', async () => {
  const { url } = await host();
  const [ada, ben] = await threeRelatives(url);
  await ben.do('share-daily', { on: true });
  await ben.do('daily', dailyResult('ten-pennies', '2026-12-21'));
  const page = await visitor({ ...DESKTOP, ...INSTANT });
  await page.clock.setSystemTime('2026-12-21T12:00Z');
  await keepEarlierResults(page, url);
  await page.goto(`${url}/#/f/${ada.id}?member=${ada.token}`);
  await page.getByRole('link', { name: 'Today’s deal' }).click();
  await page.getByRole('link', { name: 'See your result' }).click();
  await see(page, 'You played this against version 0 of the bots');
  await button(page, 'Next difference').click();
  await see(page, 'Difference 2 of 3');
  expect(await page.locator('.comparison [role=img]').evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual([
    'jack of diamonds',
    'ace of spades',
  ]);
  await page.locator('.daily-board .board-hands').waitFor();

  expect((await ben.look()).daily).toHaveLength(1);
  await page.getByLabel('Share my daily results').click();
  await eventually(() => textOf(page, 'ol.daily-list')).toMatch(/Ada\s*30 points.*version 0/);
  expect(await textOf(page, 'ol.daily-list')).toContain('Ben');
  expect((await ben.look()).daily).toHaveLength(3);
  await inspect(page, 'daily-family');
  await page.getByRole('link', { name: 'Watch Expert' }).click();
  await page.locator('.replay-board').getByText('Expert').first().waitFor({ state: 'attached' });

  await page.goto(`${url}/#/progress/ten-pennies`);
  await page.locator('.progress-figures').waitFor();
  expect(await textOf(page, 'main')).not.toContain('as well as Expert');
  // Expert was left with 10 points that day.
  await page.evaluate((key) => {
    localStorage[key] = localStorage[key].replace('"score":30', '"score":5');
  }, 'potluck:daily/ten-pennies/2026-12-21');
  await page.reload();
  await see(page, 'You did as well as Expert, or better, on 1 day.');
});

test('a solo game is sent, and a friend plays its cards and then sees the sender’s result', async () => {
  const page = await visitor({ ...PHONE, ...INSTANT });
  await sitAt(page, site.url, { game: 'sixes', players: 8, rules: { maxRounds: 1 }, names: NAMES.with(0, 'Mum') });
  await playTable(page);
  await screenshot(page, 'my-deal-end');
  await page.getByRole('link', { name: 'Send this deal' }).click();
  expect(await page.getByLabel('Your name').inputValue()).toBe('Mum');
  await page.getByLabel('Your name').fill('<b>Ada');
  const link = await page.getByRole('textbox', { name: 'Link to this deal' }).inputValue();
  await screenshot(page, 'my-deal-send');

  const friend = await visitor({ ...PHONE, ...INSTANT });
  await friend.goto(link.slice(0, -30));
  await see(friend, 'cut short');
  await friend.goto(link);
  await see(friend, '<b>Ada has sent you their cards');
  expect(await textOf(friend, 'main')).not.toMatch(/Won|Lost/);
  await screenshot(friend, 'my-deal-invitation');
  await button(friend, 'Play this deal').click();
  await handOf(friend);
  await friend.goBack();
  await button(friend, 'Carry on').click();
  await playTable(friend);
  // The two play alike.
  await eventually(() => textOf(friend, '.daily-pair')).toMatch(/^You (.*) <b>Ada \1$/);
  await screenshot(friend, 'my-deal-results');
  await friend.goto(link);
  await see(friend, 'With the same cards');
});
