import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { makePadFile } from '../src/pad/pad-file.ts';
import { buy, hands, out, padOf, pass, simulate } from '../src/pad/testing/pads.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { button, chooseFile, downloadOf, textOf } from './testing/screens.ts';
import { servePage } from './testing/site.ts';
import { doubleTap, middleOf, tap } from './testing/tap.ts';
import { inspect, overflowOf, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = await servePage();
afterAll(site.close);
let page: Page;

async function visit(device, ...pads) {
  page = await visitor(device);
  await page.goto(`${site.url}#/pad`);
  if (pads.length === 0) return;
  await chooseFile(page, 'scores.json', makePadFile(pads));
  await page.locator('.note.good').waitFor();
  await open(pads[0]);
}
async function open({ id }) {
  await page.locator('.pad-link').first().waitFor();
  expect(await overflowOf(page)).toBe(0);
  await page.locator(`a[href$="/${id}"]`).click();
  await page.locator('.pad-scores').waitFor();
}
const check = (name) => inspect(page, `pad-${name}`);
const totals = (tab = page, row = 0) => tab.locator('.pad-scores tfoot tr').nth(row).locator('td').allTextContents();
const news = () => textOf(page, '.pad-bar p');
const box = (name) => page.getByRole('spinbutton', { name });
const tapEach = async (...names) => {
  for (const name of names) await tap(button(page, name));
};

it('keeps a game of Ten Pennies by tap, through a closed tab, to who owes whom', async () => {
  await visit(PHONE);
  await tap(page.getByRole('link', { name: /Ten Pennies/ }));
  await tap(page.getByRole('radio', { name: '3', exact: true }));
  for (const [seat, name] of ['Amina', 'José', '=1+1'].entries())
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await tap(page.getByRole('radio', { name: 'José' }));
  await tap(page.getByRole('radio', { name: 'Quick' }));
  expect(await textOf(page, '.pad-kit')).toBe('Fetch 2 decks, jokers included: 108 cards. Deal 11 each.');
  await check('set-up');
  await tapEach('Start', /^Amina/, /^Amina/, /^José/, 'Undo');
  expect(await textOf(page, '.pad-banner')).toMatch(
    /Round 1 of 3 Pot 2 2 sets of 3 Dealer José Wild Joker Wilds per set Up to 1/,
  );
  expect(await textOf(page, '.pad-bar p')).toBe('Took back José’s buy.');
  await check('ten-pennies');

  await tapEach('End the round', 'king', 'joker', '3', 'Remove: 3', 'Score the round');
  expect(await textOf(page, '[role=alert]')).toBe('Only one player can go out, but José and =1+1 have no cards.');
  await check('hands');
  const [address, closed] = [page.url(), page];
  page = await closed.context().newPage();
  await closed.close();
  await page.goto(address);
  await tapEach('Go on counting', 'Next player', 'Type the points instead');
  await page.getByRole('spinbutton', { name: 'Points' }).fill('35');
  await page.getByRole('spinbutton', { name: 'Cards left' }).fill('3');
  await tapEach('Score the round');
  expect(await totals()).toEqual(['60', '35', '0']);
  expect(await textOf(page, '.pad-banner')).toMatch(/Round 2 of 3 Pot 7 1 set of 4 Dealer =1\+1/);

  await tapEach('End the round', 'Next player', '9', 'Next player', 'ace', 'Score the round');
  expect(await page.locator('.pad-wilds [role=img]').count()).toBe(3);
  await tapEach('End the round', '10', 'Next player', 'Next player', '4', 'Score the round');
  expect(await textOf(page, '.pad-winner')).toContain('=1+1 wins With 25 points, for a pot of 11 pennies.');
  expect(await textOf(page, '.pad-payments ul')).toBe('A Amina pays =1+1 5 J José pays =1+1 4');
  await page.locator('.pad-winner h2:focus').waitFor();
  await check('ending');

  await tapEach('Correct round 1', 'Change the cards left', 'Remove: joker', 'Done');
  expect(await textOf(page, '.pad-winner h2')).toBe('Amina wins');
  await tapEach('Undo', 'This game');
  const csv = await downloadOf(page, button(page, /CSV/));
  expect(csv).toMatch(/^\uFEFF"Round","Player".*\r\n1,"José",1,0,0,3,35,35,3,0\r\n1,"'=1\+1",/s);
});

it('keeps Sixes by keyboard, and says when a correction ends the game sooner', async () => {
  await visit(DESKTOP, padOf('sixes', 5, [], { chips: 2 }));
  for (const name of [/José played/, 'Pass: Amina', 'Won: Әлия', 'Pass: José', 'Won: Amina', 'Pass: Warsame']) {
    await button(page, name).press('Enter');
    if (name === 'Won: Әлия') expect(await textOf(page, '.pad-banner')).toMatch(/Round 2 Pot 0 Dealer José/);
  }
  expect(await totals()).toEqual(['2', '1', '3', '1', '2']);
  await check('sixes');

  await button(page, 'Correct round 1').press('Enter');
  await button(page, 'More: Amina').press('Enter');
  expect(await textOf(page, 'dialog [role=alert]')).toBe(
    'The game now ends in round 1, so 3 later entries do not count.',
  );
  await check('correction');
  await button(page, 'Done').press('Enter');
  expect(await textOf(page, '.pad-winner h2')).toBe('Әлия wins');
  await button(page, 'Undo').press('Enter');
  expect(await totals()).toEqual(['2', '1', '3', '1', '2']);
});

it('counts the cards left in Sevens, and takes typed ranks in Ten Pennies', async () => {
  const pennies = { ...padOf('ten-pennies', 2), id: 'pennies' };
  await visit(DESKTOP, padOf('sixes', 3, [], { payForCardsLeft: true }), pennies);
  for (const name of ['Won: José', 'More: Amina', 'More: Amina', 'Score the round']) await button(page, name).click();
  expect(await totals()).toEqual(['7', '14', '9']);

  await page.goBack();
  await open(pennies);
  await button(page, 'End the round').press('Enter');
  await page.keyboard.type('k10*7');
  await page.keyboard.press('Backspace');
  await button(page, 'Score the round').press('Enter');
  expect(await totals()).toEqual(['70', '0']);
});

it('follows an ante, a lead suit and a limit of rounds, and doubts more cards than were dealt', async () => {
  const pennies = { ...padOf('ten-pennies', 2, [], { cardsDealt: 7 }), id: 'pennies' };
  await visit(PHONE, padOf('sixes', 3, [out(0)], { ante: 1, leadSuit: 'S', maxRounds: 2 }), pennies);
  expect(await textOf(page, '.pad-banner')).toMatch(/Round 2 of 2.*Pot 3.*6♠.*ante: 1 chip each/);
  await check('ante');
  await tapEach('Won: José');
  expect(await totals()).toEqual(['11', '11', '8']);

  await page.goBack();
  await open(pennies);
  await button(page, 'End the round').press('Enter');
  await page.keyboard.type('33445566');
  expect(await textOf(page, 'dialog .note')).toMatch(/^Amina can hold at most 7 cards/);
  await check('too-many');
});

it('changes a round only when a correction is confirmed, and undoes that after a reload', async () => {
  await visit(PHONE, padOf('ten-pennies', 3, [hands('K', '3', ''), buy(1), hands('', '9', 'A'), buy(2)]));
  await tapEach('End the round', 'joker', 'Close');
  await tapEach('Correct round 1', 'More: José', 'Change the cards left', 'Remove: king', 'Done');
  expect(await textOf(page, 'dialog [role=alert]')).toMatch(/^Only one player can go out/);
  await tapEach('ace', 'Close');
  expect([await totals(), await news()]).toEqual([['10', '10', '20'], 'Round 1 is unchanged.']);
  await page.reload();
  await button(page, 'Go on correcting').waitFor();
  await check('unconfirmed');
  await tapEach('Go on correcting', 'Done');
  expect([await totals(), await totals(page, 1)]).toEqual([
    ['20', '10', '20'],
    ['−1', '−4', '−2'],
  ]);
  await tapEach('Correct round 2', 'More: Amina', 'Cancel');
  expect(await page.locator('.pad-unconfirmed').count()).toBe(0);

  await page.reload();
  await tapEach('Undo');
  expect([await totals(), await news()]).toEqual([['10', '10', '20'], 'Took back the correction of round 1.']);

  await tapEach('Correct round 1', 'Remove this round');
  expect(await textOf(page, 'dialog h2')).toBe('Remove round 1?');
  await tapEach('Remove this round', 'Go on counting');
  expect(await textOf(page, '.pad-count')).toBe('Amina 50 points, 1 card');
  expect(await totals()).toEqual(['0', '5', '20']);
});

it('adds up typed sums, goes to the hand that it refuses or doubts, and counts a double tap once', async () => {
  await visit(PHONE, padOf('ten-pennies', 3, [buy(2)]));
  await doubleTap(page, await middleOf(button(page, /^José/)), () => page.getByText('José bought.').waitFor());
  await tapEach('End the round', 'Type the points instead');
  await page.keyboard.type('20+15\n3\n5o\n3\n');
  await tapEach('Score the round');
  expect(await textOf(page, 'dialog [role=alert]')).toMatch(/^José: "5o" cannot be counted/);
  await check('refused');
  await page.keyboard.type('53');
  expect(await textOf(page, 'dialog .note')).toBe('José: 3 cards cannot make 53 points. Check both numbers.');

  await page.reload();
  await tapEach('Go on counting', 'Tap the cards instead');
  expect(await textOf(page, '.pad-count')).toBe('Amina 35 points, 3 cards');
  await tapEach('king', 'Remove: king', 'Type the points instead');
  expect(await box('Points').inputValue()).toBe('20+15');
  await tapEach('Score the round');
  expect(await box('Points').inputValue()).toBe('53');
  await check('doubtful');
  await tapEach('Score it anyway');
  expect([await totals(), await totals(page, 1)]).toEqual([
    ['35', '53', '0'],
    ['−3', '−4', '−1'],
  ]);
});

it('tells people apart, and copies of one game, and keeps a set-up through a reload', async () => {
  const names = ['Grandmother Josephine', 'Grandmother Rosalind', 'José', 'jose\u0301\u200B', 'Mei'];
  const ours = { ...padOf('ten-pennies', 5, [buy(0)]), names };
  await visit(PHONE, ours);
  await tapEach('End the round');
  for (const place of ['.pad-buyers', '.pad-scores', '.pad-whose']) {
    const short = page.locator(`${place} [data-short]`);
    await short.nth(1).waitFor({ state: 'attached' });
    const [first, second] = await short.evaluateAll((all) => all.map(({ dataset }) => dataset.short));
    expect(first).not.toBe(second);
    expect(await page.locator(place).textContent()).toContain('josé 2');
  }
  await check('alike');

  await page.goBack();
  await page.locator('.pad-link').waitFor();
  await chooseFile(page, 'mei.json', makePadFile([{ ...ours, entries: [buy(1)] }]));
  expect(await textOf(page, '.note.good')).toMatch(/each copy is kept and numbered/);
  expect(await textOf(page, '.pad-link:has-text("Copy 2")')).toMatch(
    /from copy 1 in round 1\. Imported from mei\.json/,
  );
  await check('copies');

  await tap(page.locator('.pad-start').first());
  await page.getByLabel('Name of player 5').fill('Nurlan');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.reload();
  expect(await page.getByLabel('Name of player 5').inputValue()).toBe('Nurlan');
});

it('says what a file of the wrong kind seems to be, and which is wanted', async () => {
  await visit(PHONE);
  for (const [address, content, words] of [
    ['pad', '"Round","Player"\r\n1,"Mei"', /for a spreadsheet \(CSV\)\. The score pad needs the \.json file/],
    ['pad', '{"format":1,"log":[]}', /is a game record, .* The score pad needs/],
    ['replay', readFileSync('docs/images/phone.png'), /seems to be a picture\. A replay needs a game record/],
  ]) {
    await page.goto(`${site.url}#/${address}`);
    await button(page, address === 'pad' ? 'Import' : 'Open a record').waitFor();
    await chooseFile(page, 'scores.json', content);
    await page.getByText(words).waitFor();
  }
});

it('loses nothing when two tabs take turns, with no network', async () => {
  await visit(DESKTOP, padOf('ten-pennies', 2));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('.pad-scores').waitFor();
  await page.context().setOffline(true);
  for (const [count, tab] of [page, other, page, other].entries()) {
    await button(tab, tab === page ? /^Amina/ : /^José/).click();
    for (const each of [page, other]) await each.locator('.pad-pot strong', { hasText: `${count + 1}` }).waitFor();
  }
  await button(page, 'Undo').click();
  expect(await totals(page, 1)).toEqual(['−2', '−1']);
  expect(await news()).toBe('Took back José’s buy.');
});

it('imports and exports files, and refuses a bad one whole', async () => {
  const saved = readFileSync('fixtures/score-pad/format-1.json', 'utf8');
  await visit(PHONE);
  await chooseFile(page, 'bad.json', saved.replace('"pass","seat":1', '"pass","seat":7'));
  expect(await textOf(page, '.note.error')).toBe('Game 2, entry 2: “seat” cannot be 7. Nothing was imported.');
  expect(await page.locator('.pad-link').count()).toBe(0);
  await chooseFile(page, 'good.json', Buffer.from(`\uFEFF${saved}`, 'utf16le'));
  expect(await textOf(page, '.note.good')).toBe('Imported 2 games.');
  await check('list');
  const exported = JSON.parse(await downloadOf(page, button(page, 'Export all')));
  expect(exported.games.reverse()).toMatchObject(JSON.parse(saved).games);

  await tap(page.getByRole('link', { name: /Әлия wins/ }));
  await tapEach('This game', 'Delete this game', 'Delete');
  await page.getByRole('heading', { name: 'In progress' }).waitFor();
  expect(await page.locator('.pad-link').count()).toBe(1);
});

it('prints eight players on one page, blank or filled, on A4 and Letter', async () => {
  const names = [...'WMQOGDHN'].map((letter) => letter.repeat(24));
  const contracts = Array.from({ length: 30 }, () => [3, 3, 3]);
  const hand = hands('', ...Array(7).fill('JK JK JK'));
  const pads = [
    simulate('ten-pennies', 8, {}, 1),
    simulate('sixes', 8, {}, 1),
    {
      ...padOf('ten-pennies', 8, [buy(1), ...contracts.map(() => hand)], {
        contracts,
        buys: 20,
        duplicates: true,
        restocks: 1,
      }),
      names,
    },
    { ...padOf('sixes', 8, Array.from({ length: 90 }, () => [pass(0), out(0)]).flat()), names },
  ].map((pad, place) => ({ ...pad, id: `game-${place}` }));
  async function expectOnePage(name) {
    for (const format of ['Letter', 'A4']) {
      const pdf = await page.pdf({ format, path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.pdf` });
      expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g), `${name} on ${format}`).toHaveLength(1);
    }
    expect(await page.locator('.printed thead th').count()).toBeGreaterThan(8);
  }

  await visit({ ...PHONE, colorScheme: 'dark', preferences: { largePrint: true, language: 'es' } }, ...pads);
  for (const pad of pads) {
    expect(await overflowOf(page)).toBe(0);
    await expectOnePage(pad.id);
    await page.goBack();
    if (pad !== pads.at(-1)) await open(pads[pads.indexOf(pad) + 1]);
  }
  for (const game of ['ten-pennies', 'sixes']) {
    await page.goto(`${site.url}#/pad/new/${game}`);
    await page.getByRole('radio', { name: '8', exact: true }).check();
    await expectOnePage(`blank-${game}`);
  }
});
