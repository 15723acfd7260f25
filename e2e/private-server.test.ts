import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runPotluck } from '../src/server/testing/process.ts';
import { PHONE } from './testing/browser.ts';
import { makeTable, press, serveTables, sitDown } from './testing/tables.ts';
import { inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const SAVED = JSON.parse(
  readFileSync(new URL('../fixtures/browser/passphrase-format-1.json', import.meta.url), 'utf8'),
);

test('a host is asked for the passphrase once, and again if it has changed; a guest never is', async () => {
  const { url, data } = await serveTables('--passphrase', 'blue kettle');
  const localStorage = Object.entries(SAVED).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await visitor({ ...PHONE, storageState });
  const sent = [];
  page.on('request', (asked) => asked.url().endsWith('/api/tables') && sent.push(asked.postDataJSON().passphrase));
  const answer = async (text) => {
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(`${text}\n`);
  };

  await page.goto(`${url}#/host/sixes`);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Make the table');
  await see(page, 'The passphrase has changed');
  await page.keyboard.press('Escape');
  await press(page, 'Make the table');
  await see(page, 'This Potluck is private');
  await answer('green kettle');
  await see(page, 'That is not the passphrase');
  await inspect(page, 'passphrase');
  await answer('Blue kettle ');
  await page.getByLabel('Invite link').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);

  await page.goto(`${url}#/host/sixes`);
  await page.reload();
  const invite = await makeTable(page, 'Ada', 3);
  expect(sent).toEqual(['old kettle', undefined, 'green kettle', 'Blue kettle ', 'Blue kettle ']);
  const guest = await visitor();
  await sitDown(guest, invite, 'Ben');

  await press(page, /^Start with/);
  await guest.locator('.hand [data-card]').first().waitFor();
  expect(await runPotluck(['tables', 'remove', invite, '--data', data]).exited).toBe(0);
  for (const each of [page, guest]) await see(each, 'No such table');
});
