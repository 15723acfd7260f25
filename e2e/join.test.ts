// A program at a table with people.
import { expect, test } from 'vitest';
import { scratch, start } from '../src/cli/testing/potluck.ts';
import { PHONE } from './testing/browser.ts';
import { makeTable, press, proxyUnderSubPath, serveTables } from './testing/tables.ts';
import { handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();

test("a program joins by the lobby's link, under a sub-path, and is marked wherever bots are", async () => {
  const { url } = await proxyUnderSubPath((await serveTables()).url);
  const ada = await visitor(PHONE);
  await ada.goto(`${url}#/host/sixes`);
  const invite = await makeTable(ada, 'Ada', 3);
  const run = start(['join', invite, '--bot', 'casual', '--name', 'Marvin'], { env: { XDG_DATA_HOME: scratch() } });
  const row = ada.getByRole('listitem').filter({ hasText: 'Marvin Program' });
  await row.locator('.avatar svg').waitFor();
  await inspect(ada, 'program-in-lobby');

  const television = await visitor({ viewport: { width: 1280, height: 720 } });
  const shown = JSON.stringify({ format: 1, data: { table: invite.split('/').at(-1) } });
  await television.addInitScript((value) => localStorage.setItem('potluck:television', value), shown);
  await television.goto(`${url}#/tv`);
  await television.locator('.tv-list li', { hasText: 'Marvin' }).locator('.avatar svg').waitFor();

  await press(ada, /^Start/);
  await handOf(ada);
  await ada
    .getByRole('img', { name: /^Marvin: program/ })
    .locator('.avatar svg')
    .waitFor();
  await television.locator('.seat', { hasText: 'Marvin' }).locator('.avatar svg').waitFor();
  await inspect(ada, 'program-at-table');

  for (const button of ['Menu', 'End the game', 'End the game']) await press(ada, button);
  await see(ada, /Deal checked/);
  await ada.locator('.standing', { hasText: 'Marvin' }).locator('.avatar svg').waitFor();
  expect(await run.done).toMatchObject({ status: 0, stdout: expect.stringContaining('The game was ended early') });
});
