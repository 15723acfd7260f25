// The main ways through the page, in the two engines that the other tests do not use.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findFirefox, findWebKit } from '../scripts/programs.js';
import { playUntil } from './table-player.ts';
import { openFirefox } from './testing/engines/firefox.ts';
import { personAt } from './testing/engines/person.ts';
import { type Programs, programs } from './testing/engines/program.ts';
import type { Tab } from './testing/engines/tab.ts';
import { openWebKit } from './testing/engines/webkit.ts';
import { makeTable, serveTables } from './testing/tables.ts';
import { FIX_DEALS, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();
const PREFERENCES = { ask: 'always', pace: 'instant', motion: 'reduced' };

for (const [engine, found, open] of [
  ['WebKit', findWebKit(), openWebKit],
  ['Firefox', findFirefox(), openFirefox],
]) {
  describe.skipIf(!found && process.env.CI !== 'true')(engine, () => {
    let running: Programs;
    let tab: Tab;
    let person: ReturnType<typeof personAt>;
    beforeAll(async () => {
      if (!found) throw new Error(`${engine} is not installed, and CI skips no engine`);
      running = programs();
      tab = await open(running);
      person = personAt(tab);
    });
    afterEach(async () => expect(await person.faults()).toEqual([]));
    afterAll(async () => {
      try {
        await tab?.close();
      } finally {
        await running?.stop();
      }
    });

    /** A file of the site that runs no script. */
    const leave = (url) => tab.goto(`${url}third-party-licences.txt`);

    /** As a newcomer, with quick bots, and the same cards in every run. */
    async function arrive(url, address) {
      await leave(url);
      const saved = JSON.stringify({ format: 1, data: PREFERENCES });
      await tab.evaluate(`localStorage.clear(), localStorage.setItem('potluck:preferences', ${JSON.stringify(saved)})`);
      await person.visit(url + address);
      await tab.evaluate(`void (() => ${FIX_DEALS})()`);
    }

    // The numbers of players that make the shortest rounds.
    test.each([
      ['ten-pennies', '2'],
      ['sixes', '6'],
    ])('plays a round of %s against bots', async (game, players) => {
      await arrive(site.url, `#/new/${game}`);
      await person.click('.choices label', players);
      await person.click('button', 'Deal');
      await playUntil(person.page, 'card');
      await person.screenshot(`${engine}-${game}`);
      await playUntil(person.page, 'next');
      await person.until(`document.querySelectorAll('.ending .standing').length > 1`);
    });

    test('joins a table that Chromium hosts, and both play', async () => {
      const { url } = await serveTables();
      const host = await visitor({ preferences: PREFERENCES });
      await host.goto(`${url}#/host/sixes`);
      const invite = await makeTable(host, 'Ada', 6);
      await arrive(url, new URL(invite).hash);
      await person.type('input[required]', 'Bo');
      await person.click('button', 'Sit down');
      await see(host, 'Bo');
      await host.locator('.lobby .set-up-go button').click();
      await Promise.all([host, person.page].map((page) => playUntil(page, 'next')));
      await person.see('Ada');
    });

    test('scores a round on the pad, and has it after a reload', async () => {
      await arrive(site.url, '#/pad/new/ten-pennies');
      await person.click('.choices label', '2');
      for (const words of ['Start', 'End the round', 'king', '3', 'Score the round'])
        await person.click('button', words);
      const scored = `[...document.querySelectorAll('.pad-scores tfoot tr:first-child td')].map((cell) => cell.textContent).join() === '15,0'`;
      await person.until(scored);
      await person.screenshot(`${engine}-pad`);
      expect(await person.faults()).toEqual([]);
      const address = await tab.evaluate('location.href');
      await leave(site.url);
      await person.visit(address);
      await person.until(scored);
    });
  });
}
