// The screens without a card table, for layout.test.ts.
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { makePadFile } from '../../src/pad/pad-file.ts';
import { buy, hands, lead, out, padOf, pass } from '../../src/pad/testing/pads.ts';
import { found } from '../../src/server/testing/family.ts';
import { ONE_ROUND, playOut } from '../../src/server/testing/playing.ts';
import { backupOfWins } from './history.ts';
import { LONG_NAMES, type Walk } from './layouts.ts';
import { provideTray } from './pushing.ts';
import { button, chooseFile } from './screens.ts';
import { BUILT_PAGE, servePage } from './site.ts';
import { sitAt } from './table-scenes.ts';
import { changeRules, choose, makeTable, serveTables } from './tables.ts';

/** By keyboard, so that no press is taken for half of a double tap. */
async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).last().press('Enter');
}

async function open(page: Page, address: string, shown: string): Promise<void> {
  await page.goto(address);
  await page.locator(shown).first().waitFor();
}

const dialogWith = (page: Page, selector: string): Promise<void> =>
  page.locator(`dialog ${selector}`).first().waitFor();

async function importPads(page: Page, url: string, pads: Record<string, object>): Promise<void> {
  await open(page, `${url}#/pad`, '.pad-start');
  const games = Object.entries(pads).map(([id, pad]) => ({ ...pad, id, names: LONG_NAMES.slice(0, pad.names.length) }));
  await chooseFile(page, 'scores.json', makePadFile(games));
  await page.locator('.note.good').waitFor();
}

export const PAGE_WALKS: readonly Walk[] = [
  {
    name: 'home, settings, menus and notices',
    async run({ page, url, check }) {
      await sitAt(page, url, { game: 'ten-pennies', players: 8, names: LONG_NAMES });
      await press(page, 'Menu');
      await dialogWith(page, '.game-menu');
      await check('game-menu');
      await open(page, `${url}#/`, '.home-saved');
      await check('home');
      await page.locator('.home-saved button').press('Enter');
      await check('confirm');
      await press(page, 'Cancel', 'Settings');
      await dialogWith(page, '.settings-cards');
      await check('settings');

      await page.evaluate(() => localStorage.setItem('potluck:pad/damaged', '{'));
      await open(page, `${url}#/pad/game/damaged`, '.app-notices .note');
      await check('notice', '.app-notices');
      await press(page, 'Close');
      await open(page, `${url}#/nowhere`, '.dead-end');
      await check('dead-end');
      await open(page, `${url}#/tv`, '.tv-keys');
      await check('television-code');
    },
  },
  {
    name: 'a static host',
    async run({ page, check }) {
      const site = await servePage(BUILT_PAGE, '/');
      onTestFinished(site.close);
      await open(page, site.url, '.home-ways');
      await check('static-home');
      await open(page, `${site.url}#/host/sixes`, '.dead-end');
      await check('no-server');
    },
  },
  {
    name: 'setting up, and the house rules',
    async run({ page, url, check }) {
      await open(page, `${url}#/new/ten-pennies`, '.rules-form');
      await choose(page, 'Players', '8');
      await page.getByRole('radio', { name: '4', exact: true }).nth(1).check();
      for (const box of [0, 1]) await page.locator('.set-up-names input').nth(box).fill(LONG_NAMES[2]);
      await changeRules(page);
      await page.getByRole('spinbutton', { name: 'Decks' }).fill('1');
      await page.keyboard.press('Tab');
      await page.locator('.rules-note.error').waitFor();
      await check('set-up');
      await press(page, 'Name these rules');
      await page.getByLabel('Name for these rules').fill('W'.repeat(40));
      await check('keep-rules');
      await press(page, 'Keep');
      await check('kept-rules');
      await press(page, 'Share, print or manage');
      await page.getByLabel('Link to these rules').waitFor();
      await check('rule-set');
    },
  },
  {
    name: "a private server's passphrase",
    async run({ page, check }) {
      const { url } = await serveTables('--passphrase', 'blue kettle');
      await open(page, `${url}#/host/sixes`, '.rules-form');
      await page.getByLabel('Your name').fill('Ada');
      await press(page, 'Make the table');
      await page.getByRole('textbox', { name: 'Passphrase' }).fill('W'.repeat(60));
      await press(page, 'Continue');
      await page.getByRole('dialog').getByRole('alert').waitFor();
      await check('passphrase');
    },
  },
  {
    name: 'inviting family, and the lobby',
    async run({ page, check }) {
      const { url } = await serveTables();
      await open(page, `${url}#/host/sixes`, '.rules-form');
      await changeRules(page);
      await check('host');
      const invite = await makeTable(page, LONG_NAMES[2], 8);
      const id = invite.split('/').at(-1);
      for (const name of LONG_NAMES.slice(0, 7).filter((_, seat) => seat !== 2))
        await page.request.post(`${url}api/tables/${id}/seats`, { data: { name }, failOnStatusCode: true });
      await page.getByLabel('Say something').fill('W'.repeat(60));
      await press(page, 'Send');
      await page.getByText('Seats: 7 of 8').waitFor();
      await check('lobby');
      await press(page, 'Change the table');
      await check('change-table');
      await page.keyboard.press('Escape');
      await press(page, 'Television');
      await dialogWith(page, '.tv-invitation .muted');
      await check('television-invitation');
      await page.keyboard.press('Escape');
      await press(page, `Options for ${LONG_NAMES[2]}`);
      await check('seat-options');
      await press(page, 'Move my seat to another device');
      await dialogWith(page, '.share');
      await check('private-link');
      await page.keyboard.press('Escape');
      await page.locator('.deal-note button').press('Enter');
      await dialogWith(page, '.deal-how');
      await check('fair-deal');

      await page.keyboard.press('Escape');

      // Under another of its names, the server's page knows nothing of the host's seat.
      const asStranger = invite.replace('127.0.0.1', 'localhost');
      await page.goto(asStranger);
      await button(page, 'Sit down').waitFor();
      await check('join');

      await page.goto(invite);
      await press(page, /^Start with/);
      await page.locator('.chat-button button').press('Enter');
      await page.locator('.chat-panel').waitFor();
      await check('chat', '.chat-panel');
      await press(page, 'Close', 'Menu', 'Players and seats');
      await check('players');
      await open(page, asStranger, '.online-strip');
      await check('watching', '.online-strip');
    },
  },
  {
    name: 'a score pad of Ten Pennies',
    async run({ page, url, check }) {
      const round = hands('', ...Array(7).fill('JK JK JK A K'));
      await importPads(page, url, {
        playing: padOf('ten-pennies', 8, [buy(2), round, buy(1)]),
        over: padOf('ten-pennies', 8, [buy(1), round, round], { contracts: [[3], [3]] }),
      });
      await check('pad-list');
      await open(page, `${url}#/pad/edit/playing`, '.pad-names');
      await check('pad-set-up');
      await open(page, `${url}#/pad/game/over`, '.pad-winner');
      await check('pad-ending');
      await open(page, `${url}#/pad/game/playing`, '.pad-buyers');
      await press(page, /^WWW/, /^WWW/, 'Undo');
      await check('pad-ten-pennies');
      await press(page, 'End the round', 'king', 'joker', 'Score the round');
      await check('pad-cards');
      await press(page, 'Type the points instead');
      await check('pad-points');
      await press(page, 'Close', 'This game');
      await check('pad-menu');
      await press(page, 'How to play');
      await dialogWith(page, '.card');
      await check('rules-dialog');
    },
  },
  {
    name: 'a score pad of Sixes, and one with no names typed',
    async run({ page, url, check }) {
      const won = { ...out(2), left: [1, 2, 0, 1, 1, 1, 1, 1] };
      await importPads(page, url, { sixes: padOf('sixes', 8, [lead(2), pass(1), won], { payForCardsLeft: true }) });
      await open(page, `${url}#/pad/game/sixes`, '.pad-seats');
      await check('pad-sixes');
      await press(page, 'Correct round 1');
      await check('pad-correction');
      await press(page, 'Cancel', /^Won: WWW/);
      await check('pad-cards-left');

      await open(page, `${url}#/pad/new/sixes`, '.pad-names');
      for (const [seat, box] of (await page.locator('.pad-names input').all()).entries())
        await box.fill(`Ciyaaryahanka ${seat + 1}`);
      await press(page, 'Start');
      await page.locator('.pad-seats').waitFor();
      await check('pad-alike');
    },
  },
  {
    name: 'a family',
    async run({ page, check }) {
      const { url } = await serveTables();
      const ada = await found(url.slice(0, -1), { name: LONG_NAMES[0], founder: LONG_NAMES[1] });
      const ben = await ada.invite(LONG_NAMES[2]);
      await playOut(await ada.play([ben], ONE_ROUND));
      await ben.do('tables', { game: 'sixes' });
      await ben.newDevice();
      const address = `${url}#/f/${ada.id}`;
      await open(page, `${url}#/f/new`, 'form');
      await check('family-start');
      await page.goto(address);
      await press(page, 'I am already a member');
      await check('family-join');
      await open(page, `${address}?member=${ada.token}`, '.family-people');
      await check('family');
      await open(page, `${address}/standings`, '.chart');
      await check('family-standings');
      await open(page, `${address}/game/${(await ada.look()).games[0].id}`, '.score-sheet');
      await check('family-game');
      await press(page, 'Correct the result');
      await check('family-correction');
      await open(page, `${address}/settings`, '.family-tools');
      await check('family-settings');
      await open(page, `${address}/new-pad/sixes`, '.pad-names');
      await check('family-pad-set-up');
      await press(page, 'Start');
      await page.locator('.pad-family a').press('Enter');
      await page.getByRole('link', { name: 'Open the pad on this device' }).waitFor();
      await check('family-pad-followed');
      await ada.do('add-member', { name: LONG_NAMES[3] });
      await ada.do('plan-night', { start: '2047-03-08T19:30', weekly: true, place: LONG_NAMES[0] });
      await open(page, `${address}/night`, '.night-reply');
      await check('family-night');
      await open(page, `${url}#/f/import`, '.family .panel');
      await chooseFile(page, 'family.json', JSON.stringify((await ada.get('export')).body));
      await page.locator('.family select').waitFor();
      await check('family-import');
    },
  },
  {
    name: 'the rules, and the list of replays',
    async run({ page, url, check }) {
      for (const game of ['ten-pennies', 'sixes']) {
        await page.goto('about:blank');
        await open(page, `${url}#/rules/${game}`, 'main .card');
        await check(`rules-${game}`);
      }
      await open(page, `${url}#/replay`, '.replay-drop');
      await check('replay-list');
    },
  },
  {
    name: 'progress, the last game and the backup',
    async run({ page, url, check }) {
      await open(page, `${url}#/backup`, '#backup-import');
      await chooseFile(page, 'potluck-backup-2026-12-25.json', backupOfWins());
      await button(page, 'Add to this device').waitFor();
      await check('backup');
      await press(page, 'Add to this device');
      await page.locator('.note.good').waitFor();
      await open(page, `${url}#/progress`, '.chart');
      await check('progress');
      await open(page, `${url}#/`, '.home-last');
      await check('home-last-game');
    },
  },
  {
    name: 'notifications, and the way to the Home Screen',
    async run({ page, check }) {
      const { url } = await serveTables();
      await page.addInitScript(provideTray);
      await page.goto(`${url}#/host/sixes`);
      await makeTable(page, 'Ada', 3);
      await button(page, 'Notify me').waitFor();
      await check('call-offer');
      await open(page, `${url}#/home-screen?next=`, '.carry-steps');
      await check('home-screen-steps');
    },
  },
];
