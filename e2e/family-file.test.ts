// A family's file and its notifications, in the page.
import { expect, test } from 'vitest';
import { calling } from '../src/server/push/testing/calling.ts';
import { familyWithPast } from '../src/server/testing/family-past.ts';
import { host } from '../src/server/testing/host.ts';
import { PHONE } from './testing/browser.ts';
import { provideTray, subscribeAt } from './testing/pushing.ts';
import { button, chooseFile, downloadOf } from './testing/screens.ts';
import { press } from './testing/tables.ts';
import { eventually, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();

test('a member asks to hear of tables, exports the family, and imports it elsewhere despite a lost answer', async () => {
  const old = await calling();
  const { ada, ben } = await familyWithPast(old.url);
  const inbox = old.service.open();
  const page = await visitor({ ...PHONE, serviceWorkers: 'allow' });
  await subscribeAt(page, [inbox]);
  await page.addInitScript(provideTray);
  const asked = () => page.waitForResponse((response) => response.url().endsWith('/calls') && response.ok());
  await page.goto(`${old.url}/#/f/${ben.id}?member=${ben.token}`);
  const tellMe = page.getByLabel('Tell me when a table opens');
  await Promise.all([asked(), tellMe.click()]);
  await page.getByLabel('Quiet hours').waitFor();
  await inspect(page, 'family-calls');
  await ada.do('tables', {});
  await eventually(() => old.pass(0, 1).then(() => inbox.received.length)).toBe(1);
  await Promise.all([asked(), page.reload()]);
  await Promise.all([asked(), tellMe.click()]);
  await ada.do('tables', {});
  await old.pass();
  expect(inbox.received).toHaveLength(1);

  await page.getByRole('link', { name: 'Members and settings' }).click();
  expect(await downloadOf(page, button(page, /spreadsheet/))).toContain(`"Ten Pennies","'=Gran",1,1,`);
  const file = await downloadOf(page, button(page, 'Export the family'));
  await inspect(page, 'family-exports');

  const { url, store } = await host({ passphrase: 'blue kettle' });
  const elsewhere = await visitor(PHONE);
  await elsewhere.goto(`${url}/#/f/new`);
  await elsewhere.getByRole('link', { name: 'Import a family' }).click();
  await see(elsewhere, 'Choose the file');
  await chooseFile(elsewhere, 'family.json', file.slice(0, 3000));
  await see(elsewhere, 'The file stops too soon');
  async function importAsBen() {
    await chooseFile(elsewhere, 'family.json', file);
    await elsewhere.getByLabel('Which member are you?').selectOption({ label: 'Ben' });
    await press(elsewhere, /^Import$/);
  }
  await elsewhere.route('**/import', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await importAsBen();
  await elsewhere.getByRole('textbox', { name: 'Passphrase' }).fill('blue kettle');
  await elsewhere.keyboard.press('Enter');
  await elsewhere.locator('form.panel [role=alert]').waitFor();
  await inspect(elsewhere, 'family-import');
  await elsewhere.reload();
  await see(elsewhere, 'Choose the file');
  await importAsBen();
  await see(elsewhere, 'Latest games');
  expect(await store.listOwners('family/', '', 9)).toEqual([`family/${elsewhere.url().split('/').at(-1)}`]);
});
