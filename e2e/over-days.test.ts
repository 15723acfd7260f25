// Online tables whose people come at different times, and moves that are taken back.
import { expect, test } from 'vitest';
import { startParty } from '../src/server/testing/client.ts';
import { plainMove } from '../src/server/testing/playing.ts';
import { PHONE } from './testing/browser.ts';
import { screenshot } from './testing/screenshot.ts';
import { choose, makeTable, press, serveTables, sitDown } from './testing/tables.ts';
import { eventually, handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();

test('two people set up a game over days, take turns apart, catch up, and agree to take a discard back', async () => {
  const { url } = await serveTables();
  const [ada, bo] = [await visitor(PHONE), await visitor(PHONE)];
  await ada.goto(`${url}#/host/ten-pennies`);
  await choose(ada, 'When', 'Over days');
  await ada.reload();
  await see(ada, /about 90 turns each/);
  await inspect(ada, 'over-days-set-up');
  await press(ada, /^Make it a short game/);
  await see(ada, /about 1\d turns each/);
  const invite = await makeTable(ada, 'Ada', 2);
  await see(ada, 'your browser’s randomness mixed in');
  await ada.goto('about:blank');
  await sitDown(bo, invite, 'Bo');
  await see(bo, 'your browser’s randomness mixed in');
  await bo.goto('about:blank');

  await ada.goto(url);
  await ada.getByText('ready to start').click();
  await see(ada, 'Seats: 2 of 2');
  expect(await ada.getByText(/Not here yet|Yet to open/).count()).toBe(0);
  await press(ada, 'Start the game');
  await handOf(ada);
  const { view } = await (await ada.request.get(`${url}api/tables/${invite.split('/').at(-1)}`)).json();
  const [first, second] = view.turn === 0 ? [ada, bo] : [bo, ada];
  await ada.goto('about:blank');

  await first.goto(invite);
  await first.locator('[data-act=buy]').press('Enter');
  await eventually(async () => (await handOf(first)).length).toBe(14);
  await first.locator('.hand .held').first().press('Enter');
  await first.locator('[data-act=discard]').press('Enter');
  await see(first, 'You can close this page');
  await press(first, 'Ask to take back');
  await see(first, 'You asked to take your move back');
  await first.goto('about:blank');

  await second.goto(url);
  await second.getByText('your turn').click();
  await see(second, 'Since your last turn');
  await second.reload();
  await eventually(() => second.locator('.catch-up li').allTextContents()).toEqual([
    expect.stringContaining('bought'),
    expect.stringContaining('discarded'),
  ]);
  await inspect(second, 'over-days-catch-up');
  await press(second, 'Carry on');
  await see(second, /discarded .* asks to take that back/);
  await inspect(second, 'take-back-asked');
  await first.goto(invite);
  expect(await handOf(first)).toHaveLength(13);
  await press(second, 'Allow it');
  await eventually(async () => (await handOf(first)).length).toBe(14);
  await see(second, 'took a move back');
  await second.reload();
  await handOf(second);
  expect(await second.locator('.catch-up').count()).toBe(0);
});

test('coming back after a round has ended shows its last moves and then its summary', async () => {
  const { url } = await serveTables();
  const rules = { contracts: [[3], [3]], decks: 1, restocks: 0 };
  const party = await startParty(url.slice(0, -1), { game: 'ten-pennies', rules, overDays: true, offerSeconds: 0.01 });
  let table = await party.look();
  // Until the second round's first offer has been answered for someone who has had no turn in it.
  while (table.view.round === 1 || table.view.phase === 'offer') {
    if (table.view.toMove === table.view.turn) {
      await party.move(table.view.turn, plainMove((await party.look(table.view.turn)).legal));
    }
    table = await party.look();
  }
  const lastToMove = Number(table.view.lastRound.moves.findLast((move) => !move.endsWith('decline'))[0]);
  const away = [0, 1, 2].find((seat) => seat !== table.view.turn && seat !== lastToMove);
  const page = await visitor();
  await page.goto(`${url}#/t/${party.id}?seat=${party.tokens[away]}`);
  await page
    .locator('.catch-up')
    .getByText(/went out|ran out/)
    .waitFor();
  await screenshot(page, 'over-days-round-end');
  await press(page, 'Carry on');
  await see(page, 'End of round 1');
});
