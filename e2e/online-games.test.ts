import { expect, test } from 'vitest';
import { replay } from '../src/core/record.ts';
import { findGame } from '../src/games/index.ts';
import { verifyRecord } from '../src/room/proof.ts';
import { playTable, playUntil } from './table-player.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import {
  changeRules,
  choose,
  HOME_NETWORK,
  makeTable,
  overHomeNetwork,
  press,
  proxyUnderSubPath,
  serveTables,
  sitDown,
} from './testing/tables.ts';
import { eventually, handOf, inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors(HOME_NETWORK);
const preferences = { pace: 'instant', sound: false };

const SHORT_RULES = {
  async sixes(page) {
    await page.getByRole('spinbutton', { name: 'Chips each' }).fill('2');
  },
  async 'ten-pennies'(page) {
    await choose(page, 'House rules', /^Quick/);
    await press(page, 'Drop the last round');
    await press(page, 'Take a set from round 1');
    await page.getByRole('spinbutton', { name: 'Round 2, size of set 1' }).fill('3');
    await page.getByRole('spinbutton', { name: 'Reshuffles in a round' }).fill('1');
    await page.getByRole('spinbutton', { name: 'Decks' }).fill('1');
  },
};

/** Ada hosts. Any seats left over go to bots. */
async function seatFamily(url, game, players, pages) {
  const [ada, ...guests] = pages;
  await ada.goto(`${url}#/host/${game}`);
  await changeRules(ada);
  await SHORT_RULES[game](ada);
  const invite = await makeTable(ada, 'Ada', players);
  for (const [index, guest] of guests.entries()) await sitDown(guest, invite, ['Bo', 'Cy'][index]);
  for (const page of pages) await see(page, 'your browser’s randomness mixed in');
  await press(ada, /^Start/);
  return invite;
}

test.each(['sixes', 'ten-pennies'])(
  'three browsers and a bot play %s to the end, through a reload and a server restart, over plain HTTP under a sub-path',
  async (game) => {
    const server = await serveTables();
    const proxy = await proxyUnderSubPath(server.url);
    const pages = [await visitor({ ...DESKTOP, preferences }), await visitor(PHONE), await visitor(PHONE)];
    const [ada, bo, cy] = pages;
    const invite = await seatFamily(overHomeNetwork(proxy.url), game, 4, pages);

    const happened = [];
    /** At a seat's nth action, the table is waiting for it, so its hand cannot change meanwhile. */
    function atAction(nth, page, name, mishap) {
      let actions = 0;
      return async (action) => {
        if (action === 'next' || action === 'decline' || action === 'buy' || ++actions !== nth) return;
        const hand = await handOf(page);
        await mishap();
        await eventually(() => handOf(page)).toEqual(hand);
        happened.push(name);
      };
    }
    const reload = atAction(1, bo, 'reload', () => bo.reload());
    const restart = atAction(1, cy, 'restart', async () => {
      await server.kill();
      await see(cy, 'Offline. Reconnecting');
      await server.start();
      await cy.getByText('Offline. Reconnecting').waitFor({ state: 'hidden' });
    });
    await Promise.all([
      playTable(ada),
      playTable(bo, { input: 'tap', before: reload }),
      playTable(cy, { input: 'tap', before: restart }),
    ]);
    expect(happened.sort()).toEqual(['reload', 'restart']);

    const record = await (await fetch(`${proxy.url}api/tables/${invite.split('/').at(-1)}/record`)).json();
    const { winners, over } = replay(findGame(game), record).board;
    expect(over).toBe(true);
    expect(verifyRecord(record).chains[0].contributions.map((given) => given !== null)).toEqual([
      true,
      true,
      true,
      false,
    ]);
    for (const [seat, page] of pages.entries()) {
      await see(page, /Deal checked: .* Your own randomness was in the mix/);
      const title = await page.locator('.ending h2').innerText();
      expect(title).toContain(winners.length === 1 && winners[0] === seat ? 'You' : record.names[winners[0]]);
    }

    await press(bo, 'Rematch');
    await press(ada, 'Join the rematch');
    for (const words of ['Seats: 4 of 4', 'with changes', 'Away']) await see(ada, words);
    await see(bo, 'Waiting for Ada');
    await see(ada, 'Not here yet: Cy');
    expect(await ada.locator('.lobby h2').first().innerText()).toBe('Seats: 4 of 4');
    expect(ada.url()).toBe(bo.url());
    expect(ada.url()).not.toBe(invite);

    await cy.getByRole('link', { name: 'Home' }).click();
    await cy.locator('.home-saved a').click();
    await see(cy, 'Waiting for Ada');
    expect(cy.url()).toBe(ada.url());
    expect(proxy.strays).toEqual([]);
  },
);

test('a latecomer watches, a bot stands in for whoever is gone, and the host ends the game early', async () => {
  const { url } = await serveTables();
  const [ada, bo, late] = [await visitor({ ...PHONE, preferences }), await visitor(DESKTOP), await visitor(PHONE)];
  const invite = await seatFamily(url, 'ten-pennies', 2, [ada, bo]);
  await late.goto(invite);
  await see(late, 'You are watching');
  expect(await late.locator('.hand [data-card]').count()).toBe(0);

  await press(bo, 'Chat');
  await bo.getByLabel('Say something').fill('<i>Back soon</i>');
  await press(bo, 'Send');
  await see(bo, '<i>Back soon</i>');
  await inspect(bo, 'chat');
  await ada.getByRole('button', { name: 'Chat, 1 new message' }).waitFor();
  await bo.goto('about:blank');

  await press(ada, 'Menu');
  await inspect(ada, 'online-menu');
  await press(ada, 'Players and seats');
  await see(ada, 'Away');
  await press(ada, 'Options for Bo');
  await ada.getByRole('dialog').getByRole('button', { name: 'Let a bot stand in', exact: true }).click();
  await see(ada, 'Away · A bot is standing in');
  await inspect(ada, 'players');
  await press(ada, 'Close');
  await press(ada, 'The deal check');
  await inspect(ada, 'deal-check');
  for (let dialogs = 2; dialogs > 0; dialogs--) await press(ada, 'Close');
  await playUntil(ada, 'discard', 'tap');

  await bo.goto(invite);
  expect((await handOf(bo)).length).toBeGreaterThan(0);
  await press(ada, /^Chat/);
  await eventually(() => ada.getByRole('log', { name: 'Messages' }).innerText()).toContain('is back');
  await press(ada, 'Close');

  await ada.context().setOffline(true);
  await see(ada, 'Offline. Reconnecting');
  await inspect(ada, 'offline');
  await ada.context().setOffline(false);
  await ada.getByText('Offline. Reconnecting').waitFor({ state: 'hidden' });

  await press(ada, 'Menu');
  await press(ada, 'End the game');
  await press(ada, 'End the game');
  await see(ada, /Deal checked: .* Your own randomness/);
  await see(late, /Deal checked: .* added no randomness/);
  await inspect(ada, 'online-end');
});

test('the table offers a stand-in when it waits on someone who is gone, and anyone can rest and return', async () => {
  const { url } = await serveTables();
  const [ada, bo] = [await visitor({ ...PHONE, preferences }), await visitor(PHONE)];
  await seatFamily(url, 'sixes', 3, [ada, bo]);
  await handOf(bo);
  await bo.goto('about:blank');

  for (const button of ['Menu', 'Players and seats', 'Options for Ada', 'Let a bot play for me'])
    await press(ada, button);
  await see(ada, 'You · Host · A bot is standing in');
  for (let dialogs = 2; dialogs > 0; dialogs--) await press(ada, 'Close');
  await see(ada, 'A bot is playing for you');
  await inspect(ada, 'standing-in');
  await press(ada, 'Take my seat back');

  const playing = playTable(ada, { input: 'tap' });
  await see(ada, 'Bo is away');
  await press(ada, 'Let a bot stand in');
  expect(await playing).toContain('card');
});

test('a record that does not follow from the sealed secret is denounced in plain words', async () => {
  const { url } = await serveTables();
  const ada = await visitor({ ...PHONE, preferences });
  await ada.route('**/rounds', async (route) => {
    const record = await (await route.fetch()).json();
    const [kind, ...cards] = record.log[0].split(' ');
    await route.fulfill({ json: { ...record, log: [[kind, ...cards.reverse()].join(' ')] } });
  });
  await seatFamily(url, 'sixes', 3, [ada]);
  await press(ada, 'Menu');
  await press(ada, 'End the game');
  await press(ada, 'End the game');
  await see(ada, 'The deal did not pass its check. The cards are not the ones that the sealed secret gives.');
});
