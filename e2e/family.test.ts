import { expect, test } from 'vitest';
import { succeed } from '../src/server/testing/client.ts';
import { threeRelatives } from '../src/server/testing/family.ts';
import { ONE_ROUND, playOut } from '../src/server/testing/playing.ts';
import { PHONE } from './testing/browser.ts';
import { choose, makeTable, press, serveTables, sitDown } from './testing/tables.ts';
import { eventually, handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const SMALL = { ...PHONE, viewport: { width: 320, height: 640 } };

const follow = (page, name) => page.getByRole('link', { name }).first().click();
const confirm = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).last().press('Enter');
const closed = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const rowsOf = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));

test('a finished game becomes a family, whose members play again and come back on new devices', async () => {
  const { url } = await serveTables('--passphrase', 'blue kettle');
  const [ada, ben, newPhone] = [await visitor(SMALL), await visitor(SMALL), await visitor(SMALL)];
  const asked = [];
  for (const page of [ada, ben, newPhone]) {
    page.on('request', (request) => asked.push(request.url()));
    page.on('websocket', (socket) => asked.push(socket.url()));
  }
  const setPassphrase = (data) =>
    ada.evaluate((text) => localStorage.setItem('potluck:passphrase', text), JSON.stringify({ format: 1, data }));
  await ada.goto(url);
  await setPassphrase('blue kettle');
  await ada.goto(`${url}#/host/sixes`);
  await sitDown(ben, await makeTable(ada, 'Ada', 3), 'Ben');
  await press(ada, /^Start with/);
  await press(ada, 'Menu');
  await press(ada, 'End the game');
  await confirm(ada, 'End the game');

  await follow(ada, 'Start a family page');
  await setPassphrase('');
  await ada.reload();
  await see(ada, 'with its players: Ada and Ben');
  await ada.getByLabel('Family name').fill('<b>Okafors');
  await press(ada, 'Make the page');
  await ada.getByRole('textbox', { name: 'Passphrase' }).fill('blue kettle');
  await ada.keyboard.press('Enter');
  await ada.getByRole('heading', { name: '<b>Okafors' }).waitFor();
  const link = ada.url();
  await press(ben, 'Join <b>Okafors as Ben');
  await see(ada, 'Here now');
  expect(await region(ben, 'Latest games').innerText()).toMatch(/Sixes.*Ended early\s*With bots/s);
  await inspect(ada, 'family');

  await press(ada, 'Save my private link');
  const privateLink = await ada.getByRole('textbox', { name: 'Private link' }).inputValue();
  await confirm(ada, 'I have saved it');
  await ada.goto(`${url}#/host/sixes`);
  await see(ada, 'will not count in a family’s standings');
  await ada.goto(url);
  await follow(ada, '<b>Okafors');
  await region(ada, 'Play').waitFor();
  expect(await ada.getByRole('button', { name: 'Save my private link' }).count()).toBe(0);

  // One tap makes the usual table, and one takes a seat there, from the page or from the table's own link.
  await press(ada, /^Start Sixes\s*3 players/);
  const table = await ada.getByLabel('Invite link').inputValue();
  await region(ben, 'Play').getByRole('button', { name: 'Sit down' }).waitFor();
  await see(ben, 'Here now');
  await ben.goto(table);
  await press(ben, 'Sit down as Ben');
  await see(ada, 'Seats: 2 of 3');
  await follow(ben, 'Back');
  await press(ben, 'Back to my seat');
  await press(ada, /^Start with/);
  const hand = await handOf(ben);
  await press(ada, 'Menu');
  await follow(ada, '<b>Okafors');

  await newPhone.goto(link);
  await newPhone.getByLabel('Your name').fill('ben');
  await see(newPhone, 'Ben is already a member');
  await press(newPhone, 'I am already a member');
  await newPhone.getByLabel('Who are you?').selectOption('Ben');
  await inspect(newPhone, 'family-join');
  await press(newPhone, 'Ask an organiser to let me in');
  await press(ada, 'Turn away');
  await press(newPhone, 'Try again');
  await newPhone.getByLabel('Who are you?').selectOption('Ben');
  await press(newPhone, 'Ask an organiser to let me in');
  const code = await newPhone.locator('.family-code').innerText();
  await newPhone.reload();
  await see(ada, `as Ben. It shows the number ${code}`);
  await press(ada, 'Let in');
  await confirm(ada, 'Let in');
  await see(newPhone, 'Ada let a new device in as Ben');
  await newPhone.goto(table);
  expect(await handOf(newPhone)).toEqual(hand);
  await see(ben, 'This seat is no longer yours');

  await ben.goto(link);
  await see(ben, 'This device is no longer in the family');
  await ben.goto(privateLink.slice(0, -3));
  await see(ben, 'This private link does not work');
  await press(ben, 'Go to the family’s page');
  await press(ben, 'I am already a member');
  await ben.getByLabel('Or paste your private link').fill(`Mine: ${privateLink}.`);
  await press(ben, 'Back to my seat');
  await handOf(ben);
  await newPhone.goto(privateLink);
  await press(newPhone, 'Stay as Ben');
  await region(newPhone, 'Play').waitFor();
  expect(newPhone.url()).toBe(link);
  expect(asked.filter((address) => address.includes(privateLink.split('=')[1]))).toEqual([]);
});

test('games and standings follow what an organiser does, and members see it', async () => {
  const { url } = await serveTables();
  const [first, ben, cy] = await threeRelatives(url.slice(0, -1));
  await playOut(await first.play([ben, cy], ONE_ROUND));
  const [ada, dee] = [await visitor(SMALL), await visitor()];
  const link = `${url}#/f/${first.id}`;
  await ada.goto(`${link}?member=${first.token}`);
  await dee.goto(link);
  await dee.getByLabel('Your name').fill('Dee');
  await press(dee, 'Join as someone new');
  await follow(dee, 'All the standings');

  await region(ada, 'Latest games').getByRole('link').click();
  await follow(ada, /^Replay/);
  await ada.locator('.replay-board').waitFor();
  await follow(ada, 'Back');
  await ada.getByRole('table', { name: 'Score sheet' }).waitFor();
  await press(ada, 'Correct the result');
  for (const [name, score, pennies] of [
    ['Ada', 5, 4],
    ['Ben', 5, 4],
    ['Cy', 90, -8],
  ]) {
    await ada.getByRole('group', { name }).getByRole('spinbutton', { name: 'Score' }).fill(`${score}`);
    await ada.getByRole('group', { name }).getByRole('spinbutton', { name: 'Pennies' }).fill(`${pennies}`);
  }
  await ada.getByRole('group', { name: 'Cy' }).getByRole('combobox').selectOption('Dee');
  await confirm(ada, 'Save');
  await see(ada, 'Ada and Ben shared the win');
  await inspect(ada, 'family-game');

  await dee.getByLabel('Year').selectOption({ index: 1 });
  const figures = async (name) => (await rowsOf(dee, name)).sort();
  await eventually(() => figures('Wins')).toEqual(['Ada 1 0.5 5', 'Ben 1 0.5 5', 'Dee 1 0 90']);
  expect(await figures('Pennies')).toEqual(['Ada 4 0', 'Ben 4 0', 'Dee 0 8']);
  expect(await figures('Wins in a row')).toEqual(['Ada 1 1', 'Ben 1 1', 'Dee 0 0']);
  expect(await figures('Dee')).toEqual(['Ada 0 1 0', 'Ben 0 1 0']);
  await dee.setViewportSize(SMALL.viewport);
  await inspect(dee, 'family-standings');
  await press(ada, 'Strike out this game');
  await confirm(ada, 'Strike out');
  await see(dee, 'No games to show');

  for (let game = 0; game < 20; game++) await succeed((await ben.play([cy, first])).post('end', 0));
  await dee.goto(link);
  await follow(dee, 'All 21 games');
  await follow(dee, 'Older games');
  await see(dee, 'Struck out');
  expect(await dee.getByRole('listitem').count()).toBe(1);

  await ada.goto(`${link}/settings`);
  async function act(name, ...steps) {
    await press(ada, name);
    for (const step of steps) await (typeof step === 'string' ? confirm(ada, step) : step());
    await closed(ada);
  }
  const type = (text) => () => ada.getByRole('dialog').getByRole('textbox').fill(text);
  await act('Add someone with no device', type('Gran'), 'Add');
  await act(
    'Options for Gran',
    'Rename',
    type('Ben'),
    'Save',
    () => see(ada, 'Another member has that name'),
    type('Nana'),
    'Save',
  );
  await act(
    'Options for Cy',
    'Merge with another member',
    () => ada.getByRole('combobox').selectOption('Ben'),
    'Merge',
  );
  await act('Options for Ben', 'Make an organiser', 'Make an organiser');
  await act(
    'Usual game and rules',
    () => choose(ada, 'Players', '5'),
    () => choose(ada, 'House rules', /^Quick/),
    'Save',
  );
  await act('Replace the family’s link', 'Replace');
  await inspect(ada, 'family-settings');
  expect((await first.look()).members.map(({ name, organiser }) => [name, organiser])).toEqual([
    ['Ada', true],
    ['Ben', true],
    ['Dee', false],
    ['Nana', false],
  ]);
  await dee.goto(link);
  await see(dee, '5 players · Quick');
  await dee.waitForURL(`${url}#/f/${(await first.look()).link}`);

  await act('Options for Dee', 'Remove from the family', 'Remove from the family');
  await see(dee, 'This device is no longer in the family');
  await dee.goto(link);
  await see(dee, 'This link has been replaced');
  await act('Make a new private link', 'Make it');
  await see(ada, 'You have a new private link');
  await act('Delete the family', () => ada.getByRole('checkbox').check(), 'Delete');
  await ada.getByRole('link', { name: 'Start a family page' }).waitFor();
  expect(await ada.getByRole('link', { name: 'The Okafors' }).count()).toBe(0);
  await dee.reload();
  await see(dee, 'No such family');
});

test('a game on a shared device becomes a family too', async () => {
  const { url } = await serveTables();
  const page = await visitor(SMALL);
  await page.goto(`${url}#/new/sixes?together`);
  for (const [place, name] of ['Ada', 'Ben'].entries()) await page.locator('.set-up-names input').nth(place).fill(name);
  await page.locator('.set-up-go button').click();
  await press(page, 'Menu');
  await press(page, 'End the game');
  await confirm(page, 'End the game');
  await follow(page, 'Start a family page');
  await page.getByLabel('Family name').fill('Okafors');
  await choose(page, 'Who are you?', 'Ben');
  await press(page, 'Make the page');
  await see(page, 'Ended early');
  await follow(page, 'Members and settings');
  await see(page, 'You are Ben');
  expect(await region(page, 'Members').innerText()).toMatch(/Ada\s*No device/);
});
