import { expect, test } from 'vitest';
import { PHONE } from './testing/browser.ts';
import { changeRules, choose, makeTable, press, ruleSets, serveTables } from './testing/tables.ts';
import { eventually, inspect, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();

const box = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const limitsOf = async (page) =>
  (await page.getByLabel(/^Most wilds in a set: /).evaluateAll((all) => all.map(({ value }) => value))).join('');

async function open(page, screen) {
  await page.goto(`${site.url}#/${screen}/ten-pennies`);
  await page.reload();
  await changeRules(page);
  await box(page, 'Decks').waitFor();
}

test('a rule that was set stays, and one that follows another says so', async () => {
  const page = await visitor(PHONE);
  await open(page, 'new');
  await box(page, 'Round 2, size of set 1').fill('5');
  await see(page, 'This changed too: Most wilds in a set, round by round: 1, 2, 1, 2, 2, 2, 3.');
  await inspect(page, 'set-up-followed');
  await box(page, 'Most wilds in a set: Round 1').fill('2');
  await press(page, 'Add a round');
  await eventually(() => limitsOf(page)).toBe('22122233');
  for (const limits of ['2212223', '221222']) {
    await press(page, 'Drop the last round');
    await eventually(() => limitsOf(page)).toBe(limits);
  }

  await choose(page, 'Players', '6');
  await see(page, 'This changed too: Played with 3 decks.');
  await box(page, 'Decks').fill('4');
  await choose(page, 'Players', '8');
  await box(page, 'Buys each, in the whole game').fill('7');
  await page.getByLabel('No limit').check();
  await page.getByLabel('No limit').uncheck();
  await choose(page, 'Players', '4');
  for (const words of ['Everyone has 7 buys', 'Played with 4 decks']) await see(page, words);
});

test('our own rules outlast a preset, a deal, a reload and other edits, and are offered online', async () => {
  const page = await visitor(PHONE);
  await page.goto(site.url);
  // As a browser has them that only ever saved its last set-up.
  const data = { players: 4, rules: { buys: 7 }, bot: 'casual', hints: true, guests: [] };
  await page.evaluate(
    (text) => localStorage.setItem('potluck:set-up/ten-pennies', text),
    JSON.stringify({ format: 1, data }),
  );
  await open(page, 'new');
  expect(await ruleSets(page, ':checked')).toBe('Our own');
  await choose(page, 'House rules', /^Quick/);
  await press(page, 'Deal');
  await page.locator('.table').waitFor();

  await open(page, 'host');
  await choose(page, 'House rules', /^Quick/);
  await box(page, 'Reshuffles in a round').fill('1');
  await choose(page, 'Players', '3');
  await open(page, 'host');
  expect(await ruleSets(page)).toBe('Standard, Quick, Draw Two, Our own, Just changed');
  expect(await ruleSets(page, ':checked')).toBe('Just changed');
  expect(await page.getByRole('radio', { name: '3', exact: true }).isChecked()).toBe(true);
  await inspect(page, 'host-own-rules');
  await choose(page, 'House rules', /^Our own/);
  await see(page, 'Everyone has 7 buys');

  await choose(page, 'House rules', /^Just changed/);
  await press(page, 'Keep these rules');
  await page.getByLabel('Name for these rules').fill('Our own');
  await press(page, 'Replace');
  await open(page, 'new');
  expect(await ruleSets(page)).toBe('Standard, Quick, Draw Two, Our own');
  await choose(page, 'House rules', /^Our own/);
  await see(page, 'reshuffled at most once');
});

test('typing is kept through Back and a smaller table, and neither Enter nor a refused number deals', async () => {
  const page = await visitor(PHONE);
  await open(page, 'new');
  await choose(page, 'People on this device', '3');
  await page.getByLabel('Name of player 1').focus();
  await page.keyboard.type('Sam\nsam\nCy\n');
  await see(page, 'player 2 will be “sam 2”');
  await choose(page, 'Players', '2');
  await page.goto(site.url);
  await page.goBack();
  await page.reload();
  await choose(page, 'Players', '4');
  expect(await page.getByLabel('Name of player 3').inputValue()).toBe('Cy');

  await changeRules(page);
  const buys = box(page, 'Buys each, in the whole game');
  await buys.focus();
  await page.keyboard.type('500\n');
  await press(page, 'Deal');
  expect(await buys.evaluate((input) => [input.value, input.validationMessage])).toEqual([
    '500',
    'Type a whole number from 0 to 99.',
  ]);
  expect(await ruleSets(page)).toBe('Standard, Quick, Draw Two');
  await buys.fill('5');
  await buys.press('Enter');
  expect(page.url()).toContain('#/new/');
  await press(page, 'Deal');
  await page.locator('.table').waitFor();
  await see(page, 'sam 2');
});

test('the lobby offers our own rules, and a look at the other game changes nothing', async () => {
  const { url } = await serveTables();
  const page = await visitor(PHONE);
  await page.goto(`${url}#/host/ten-pennies`);
  await changeRules(page);
  await box(page, 'Reshuffles in a round').fill('1');
  await choose(page, 'House rules', /^Quick/);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await makeTable(page, 'Ada', 2);

  await press(page, /^Change/);
  await choose(page, 'House rules', /^Our own/);
  // Each of these closes only the dialog on top.
  await press(page, 'Share, print or manage');
  await page.getByLabel('Link to these rules').press('Escape');
  await press(page, 'Name these rules');
  await page.getByLabel('Name for these rules').fill('Sundays');
  await page.keyboard.press('Enter');
  await choose(page, 'Game', 'Sixes');
  await choose(page, 'Game', 'Ten Pennies');
  expect(await ruleSets(page, ':checked')).toBe('Sundays');
  expect(await page.getByRole('radio', { name: '2', exact: true }).isChecked()).toBe(true);
  await press(page, 'Save');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await see(page, 'reshuffled at most once');
});
