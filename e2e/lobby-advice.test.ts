import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../src/server/testing/folders.ts';
import { runPotluck, served } from '../src/server/testing/process.ts';
import { PHONE } from './testing/browser.ts';
import { screenshot } from './testing/screenshot.ts';
import { makeTable } from './testing/tables.ts';
import { see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors(['--host-resolver-rules=MAP *.lan 127.0.0.1, MAP *.test 127.0.0.1', '--no-proxy-server']);

test('the advice under an invite link is for whoever is reading it', async () => {
  const args = ['serve', '--port', '0', '--data', temporaryFolder()];
  const server = await served(runPotluck(args, { npm_lifecycle_event: 'npx' }));
  onTestFinished(() => server.stop());
  const page = await visitor(PHONE);
  const lobbyAt = async (host) => {
    await page.goto(`${server.url.replace('127.0.0.1', host)}/#/host/sixes`);
    return makeTable(page, 'Ann', 3);
  };

  const { hash } = new URL(await lobbyAt('localhost'));
  await see(page, 'ask whoever set up Potluck');
  expect(await page.locator('.share code').isVisible()).toBe(false);
  await page.getByText('I set it up').press('Enter');
  await see(page, /npx(\.cmd)? potluck serve --host 0\.0\.0\.0/);
  await screenshot(page, 'lobby-advice');

  // As when it has been started again with that command.
  await page.route('**/reach', (route) =>
    route.fulfill({ json: { address: 'http://192.168.1.5:4747/', command: null } }),
  );
  await page.reload();
  await see(page, 'people on the same Wi-Fi');
  expect(await page.getByLabel('Invite link').inputValue()).toBe(`http://192.168.1.5:4747/${hash}`);

  await lobbyAt('cards.lan');
  await see(page, 'people on the same Wi-Fi');
  await lobbyAt('cards.test');
  expect(await page.locator('.share .note').count()).toBe(0);

  for (const headers of [{ 'x-forwarded-for': '203.0.113.7' }, { host: 'cards.test' }]) {
    const answer = await new Promise((resolve) => get(`${server.url}/reach`, { headers }, resolve));
    expect(await json(answer)).toEqual({ address: null, command: null });
  }
});
