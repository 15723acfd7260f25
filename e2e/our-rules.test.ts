import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RANKS } from '../src/core/card.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { changeRules, choose, press, ruleSets } from './testing/tables.ts';
import { eventually, inspect, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();

const PRESETS = 'Standard, Quick, Draw Two';
const box = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const linkTo = (game, rules, name = '') =>
  `${site.url}#/rules/${game}?${new URLSearchParams({ players: '7', name, rules: JSON.stringify(rules) })}`;

async function keepAs(page, name, button = 'Keep') {
  await page.getByLabel('Name for these rules').fill(name);
  await press(page, button);
}

test('a set is made, named, changed, sent as a link and a file, and deleted', async () => {
  const page = await visitor(PHONE);
  await page.goto(`${site.url}#/new/ten-pennies`);
  await choose(page, 'House rules', /^Draw Two/);
  await changeRules(page, 'Contracts');
  await see(page, 'Wilds 3 changed');
  await press(page, 'Drop the last round');
  await see(page, 'round by round: 1, 2, 2, 3, 3, 4.');
  await see(page, /This game takes about \d+.min/);
  await inspect(page, 'rules-form');
  await press(page, 'Name these rules');
  await keepAs(page, 'quick');
  await see(page, 'one of Potluck’s own names');
  await keepAs(page, '<b>Gran');
  await press(page, 'Back to standard: Rounds and their contracts');
  await see(page, 'round by round: 1, 2, 2, 3, 3, 4, 4.');
  await page.reload();
  await press(page, 'Save to “<b>Gran”');
  await eventually(() => ruleSets(page)).toBe(`${PRESETS}, <b>Gran`);

  await press(page, 'Share, print or manage');
  const link = await page.getByLabel('Link to these rules').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
  await inspect(page, 'rules-set');
  await press(page, 'Delete');
  await press(page, 'Delete');
  await eventually(() => ruleSets(page)).toBe(PRESETS);

  await page.goto(`${site.url}#/pad/new/sixes`);
  const openFile = async () => {
    await press(page, 'Share, print or open');
    await page.locator('dialog input[type=file]').setInputFiles(await download.path());
  };
  await openFile();
  await see(page, 'Its rules are for Ten Pennies.');
  await page.goto(`${site.url}#/pad/new/ten-pennies`);
  await openFile();
  await press(page, 'Keep');
  await eventually(() => ruleSets(page, ':checked')).toBe('<b>Gran');
  await page.locator('dialog').waitFor({ state: 'detached' });

  // Someone who keeps other rules under the same name.
  const other = await visitor(PHONE);
  await other.goto(linkTo('ten-pennies', { buys: 1 }, '<b>Gran'));
  await press(other, 'Keep these rules');
  await press(other, 'Keep');
  await other.goto(link);
  await see(other, 'Deal 10 cards each');
  await inspect(other, 'rules-link');
  await press(other, 'Keep these rules');
  await see(other, 'You already keep other rules as “<b>Gran”');
  await other.keyboard.press('Enter');
  await inspect(other, 'rules-keep');
  await keepAs(other, 'Cousins');
  await press(other, 'Play by these rules');
  await eventually(() => ruleSets(other, ':checked')).toBe('Cousins');
  expect(await ruleSets(other)).toBe(`${PRESETS}, <b>Gran, Cousins`);

  await other.goto(linkTo('ten-pennies', { buys: 1, runsAllowed: true }, 'Newer'));
  await see(other, 'This Potluck has no house rule “runsAllowed”. It may come from a newer version.');
  expect(await other.locator('.rules-offer').count()).toBe(0);
});

test('sets of format 2 still open, and suits are named as the deck has them', async () => {
  const saved = JSON.parse(readFileSync('fixtures/browser/own-rules-format-2.json', 'utf8'));
  const page = await visitor({ ...PHONE, preferences: { spanishSuits: true } });
  await page.addInitScript((all) => Object.assign(localStorage, all), saved);
  await page.goto(`${site.url}#/new/sixes`);
  await choose(page, 'House rules', /^Just changed/);
  expect(await ruleSets(page)).toMatch(/Our own, Gran’s, Just changed$/);
  await changeRules(page);
  expect(await box(page, 'Ante').inputValue()).toBe('3');
  await choose(page, 'Suit that leads', 'cups');
  await see(page, 'Each round starts with cups.');
  await see(page, 'Save to “Gran’s”');
  await inspect(page, 'rules-form-sixes');
});

/** Every rule at its wordiest. */
const WORDY = {
  sixes: { ante: 2, mayPass: true, leadSuit: 'S', maxRounds: 12, endAtOnce: true, payForCardsLeft: true, opener: '5' },
  'ten-pennies': {
    cardsDealt: 9,
    turnDraws: 2,
    buyDraws: 1,
    ownBuyDraws: 3,
    acesAndTwosWildFrom: 1,
    twosWildFrom: 1,
    freeDiscard: true,
    buyAfterContract: false,
    swapWilds: true,
    points: Object.fromEntries(RANKS.map((rank, index) => [rank, 100 + index])),
  },
};

test('the rules pages follow every rule', async () => {
  const page = await visitor(DESKTOP);
  const textOf = async (game, rules) => {
    await page.goto(linkTo(game, rules, game));
    await page.locator('.rules-offer', { hasText: game }).waitFor();
    return (await page.locator('.rules-section').allInnerTexts()).join(' ');
  };
  const pennies = await textOf('ten-pennies', { ...WORDY['ten-pennies'], acesAndTwosWildFrom: null });
  expect(pennies).toMatch(/Deal 9.*2s are wild.*brings 1 card.*own turn brings 3.*may not buy once.*for nothing/s);
  expect(pennies).toMatch(/bought or took the discard, draw 2 cards.*swap a card/s);
  expect(pennies).not.toMatch(/two more|two cards|stays there|Only jokers|skips/);
  const sixes = await textOf('sixes', WORDY.sixes);
  expect(sixes).toMatch(/pays 2 chips.*holds the 5 of spades.*although you could play.*or 12 rounds/s);
  expect(sixes).not.toMatch(/you must\.|of diamonds/);
});

// The two longest languages.
test.each(['so', 'kk'])('the rules print on one sheet in %s, however many rounds', async (locale) => {
  const page = await visitor({ ...DESKTOP, locale });
  const rounds = (count) => ({ ...WORDY['ten-pennies'], contracts: Array(count).fill(Array(8).fill(3)) });
  const sets = [
    ['sixes', WORDY.sixes],
    ['ten-pennies', rounds(7)],
    ['ten-pennies', rounds(16)],
    ['ten-pennies', rounds(30)],
  ];
  await page.emulateMedia({ media: 'print' });
  for (const [index, [game, rules]] of sets.entries()) {
    const name = `${index} ${'W'.repeat(38)}`;
    await page.goto(linkTo(game, rules, name));
    await see(page, name);
    expect(await page.locator('.note.error').count()).toBe(0);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type\s*\/Page\b/g), `${game} ${index} on ${format}`).toHaveLength(1);
    }
  }
});
