import { expect, test } from 'vitest';
import { found } from '../src/server/testing/family.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { button, chooseFile, downloadOf } from './testing/screens.ts';
import { serveTables } from './testing/tables.ts';
import { eventually, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
/** By keyboard, so that no press is taken for half of a double tap. */
const press = (page, name) => button(page, name).last().press('Enter');
const totals = (page) => page.locator('.pad-scores tfoot td').allTextContents();

/** Ada on a phone in London, Ben at a desk in New York, and Gran, who has no device. */
async function gather() {
  const { url } = await serveTables();
  const family = await found(url.replace(/\/$/, ''));
  const relatives = [family, await family.invite('Ben')];
  await family.do('add-member', { name: 'Gran' });
  await family.do('configure', { rules: { sixes: { chips: 7 } } });
  const ada = await visitor({ ...PHONE, locale: 'en-GB', timezoneId: 'Europe/London' });
  const ben = await visitor({ ...DESKTOP, locale: 'en-US', timezoneId: 'America/New_York' });
  for (const [place, page] of [ada, ben].entries()) {
    await page.goto(`${url}#/f/${family.id}?member=${relatives[place].token}`);
    await see(page, 'Real cards');
  }
  return { url, family, ada, ben };
}

test("a family's pad is followed live, and counts once through lost answers, a closed page and another device", async () => {
  const { url, family, ada, ben } = await gather();
  await follow(ada, 'Keep score: Sixes');
  await ada.getByRole('radio', { name: '4', exact: true }).check();
  await ada.getByLabel('Name of player 4').fill('Lodger');
  await ada.getByRole('combobox', { name: 'Player 1' }).selectOption('Gran');
  await ada.reload();
  await see(ada, '7 chips each');
  await inspect(ada, 'family-pad-set-up');
  await press(ada, 'Start');
  await see(ada, 'The Okafors can follow this game.');
  await inspect(ada, 'family-pad');
  await see(ben, /Gran\s\(7\), Ben\s\(7\), Ada\s\(7\), Lodger\s\(7\)/);
  await follow(ben, 'Follow');
  await press(ada, 'Pass: Ben');
  await eventually(() => totals(ben)).toEqual(['7', '6', '7', '7']);
  await inspect(ben, 'family-pad-followed');

  await ada.context().route('**/pads', (route) => route.abort());
  await press(ada, 'Won: Gran');
  await press(ada, 'This game');
  await press(ada, 'Finish the game now');
  await see(ada, 'It goes to The Okafors when there is a connection.');
  await press(ada, 'This game');
  const file = await downloadOf(ada, button(ada, /JSON/));
  expect(file).not.toContain(family.id);
  expect((await family.look()).gameCount).toBe(0);

  // The home page sends it, and does not hear the answer.
  await ada.goto('about:blank');
  await ada.context().route('**/pads', (route) => route.fetch().then(() => route.abort()));
  await ada.goto(url);
  await follow(ben, 'See the result');
  await eventually(() => totals(ben)).toEqual(['8', '6', '7', '7']);

  await ben.goto(`${url}#/pad`);
  await chooseFile(ben, 'scores.json', file);
  await ben.locator('.pad-link').click();
  await see(ben, 'This game counts in the standings of The Okafors.');
  await press(ben, 'Undo');
  await see(ben, 'counts this game as ended early');
  await press(ben, 'Pass: Ada');
  await eventually(async () => (await family.look()).games[0].seats[2].score).toBe(6);

  await ada.context().unrouteAll({ behavior: 'wait' });
  await ada.goto(`${url}#/pad`);
  await ada.reload();
  await ada.locator('.pad-link').click();
  await see(ada, 'keeps another device’s version');
  const { gameCount, standings } = await family.look();
  expect([gameCount, standings.length, standings[0].name]).toEqual([1, 3, 'Gran']);
});

test("a game night is shown in each reader's time zone, with who is coming and its calendar", async () => {
  const { ada, ben } = await gather();
  await press(ada, 'Plan a game night');
  await ada.getByLabel('Date').fill('2047-03-08');
  await ada.getByLabel('Time (London)').fill('19:30');
  await ada.getByLabel('Every week').check();
  await ada.getByLabel('Place').fill('<b>Gran’s');
  await inspect(ada, 'night-plan');
  await press(ada, 'Save');
  await see(ada, /Friday, 8 Mar 2047.*19:30/);
  await see(ben, /Friday, Mar 8, 2047.*2:30\sPM/);
  await press(ben, 'I’m coming');
  await see(ada, 'Coming: Ben');
  await inspect(ada, 'night-front');

  await follow(ben, 'Calendar and changes');
  // New York's clocks change before London's.
  await see(ben, /Mar 15, 2047.*3:30\sPM/);
  await ben.getByRole('group', { name: 'Gran' }).first().getByRole('button', { name: 'Not coming' }).click();
  await see(ada, 'Not coming: Gran');
  await ben.getByRole('button', { name: 'Call off this week' }).first().click();
  await see(ada, /Called off: Friday, 8 Mar/);
  await see(ada, 'Nobody has answered yet.');

  await follow(ada, 'Calendar and changes');
  await see(ada, 'Called off.');
  await inspect(ada, 'night-page');
  await press(ada, 'Add to my calendar');
  const address = await ada.getByRole('textbox', { name: 'The calendar’s address' }).inputValue();
  expect(await (await fetch(address)).text()).toContain('LOCATION:<b>Gran’s');
});
