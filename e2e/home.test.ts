import { expect, test } from 'vitest';
import { playTable, playUntil } from './table-player.ts';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { screenshot } from './testing/screenshot.ts';
import { changeRules, choose, press } from './testing/tables.ts';
import { eventually, fixDeals, handOf, inspect, overflowOf, see, useSite, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = useSite();
const preferences = { pace: 'instant', sound: false };

const playSixes = (page) =>
  page
    .getByRole('region', { name: 'Sixes' })
    .getByRole('button', { name: /^Play the bots/ })
    .click();

test('the second tap plays a card; the game survives a reload and a second tab, and can be deleted', async () => {
  const page = await visitor({ ...PHONE, preferences });
  await fixDeals(page);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.url);
  await see(page, /Standard, about 30\smin · Quick, about 5\smin/);
  await inspect(page, 'home');
  await playSixes(page);
  await page
    .locator('.held.lit')
    .first()
    .tap({ position: { x: 12, y: 20 } });
  await eventually(async () => (await handOf(page)).length).toBe(7);
  expect(asked.filter((url) => !url.startsWith(site.url) || /\/(api|es-|so-|kk-|worker-)/.test(url))).toEqual([]);

  await playUntil(page, 'card', 'tap');
  const hand = await handOf(page);
  await page.reload();
  expect(await handOf(page)).toEqual(hand);

  const second = await page.context().newPage();
  await second.goto(site.url);
  await inspect(second, 'home-carry-on');
  await second.getByRole('link', { name: /^Sixes · round/ }).click();
  expect(await handOf(second)).toEqual(hand);
  let cards = 0;
  await playTable(second, { input: 'tap', before: (action) => action === 'card' && ++cards === 2 });
  const later = await handOf(second);
  expect(later).not.toEqual(hand);
  await eventually(async () => (await handOf(page)).sort()).toEqual(later.sort());

  await press(second, 'Menu');
  await press(second, 'How to play');
  await see(second, 'Our ruling');
  await inspect(second, 'rules-over-the-table');
  await second.keyboard.press('Escape');
  await inspect(second, 'menu');
  await second.getByRole('link', { name: 'Go home, and carry on later' }).click();
  await press(second, /^Delete/);
  await press(second, 'Delete');
  await see(page, 'No game here');
});

test('a game is set up by keyboard, played against experts in a worker, kept for replay and rematched', async () => {
  const page = await visitor({ ...DESKTOP, preferences });
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  const { keyboard } = page;
  async function tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(40);
      await keyboard.press('Tab');
    }
  }
  const type = async (target, ...keys) => {
    await tabTo(target);
    for (const key of keys) await keyboard.press(key);
  };

  await page.goto(site.url);
  await type(page.getByRole('link', { name: 'Set up' }).last(), 'Enter');
  await eventually(() => page.evaluate(() => document.activeElement.outerHTML)).toMatch(/^<h1.*Sixes/);
  await type(page.getByRole('radio', { name: '5' }).first(), 'ArrowLeft', 'ArrowLeft');
  await type(page.getByLabel('Your name'), 'A', 'd', 'a');
  await type(page.getByText('Change the rules'), 'Enter');
  await type(page.locator('summary', { hasText: 'Chips' }), 'Enter');
  await type(page.getByRole('spinbutton', { name: 'Chips each' }), '1');
  await type(page.getByLabel('Pay for cards left'), 'Space');
  await type(page.getByRole('radio', { name: 'Casual' }), 'ArrowRight', 'ArrowRight');
  await see(page, 'Everyone starts with 1 chip.');
  await inspect(page, 'set-up');
  await type(page.getByRole('button', { name: 'Deal' }), 'Enter');

  await playTable(page, { input: 'keys' });
  expect(workers).toEqual([expect.stringContaining('/assets/worker-')]);
  const finished = page.url();
  await press(page, 'Rematch');
  await eventually(async () => (await handOf(page)).length).toBeGreaterThanOrEqual(13);
  await page.goto(finished);
  await page.getByRole('link', { name: 'Replay and review' }).click();
  await see(page, 'Ada');
  await page.goto(site.url);
  await see(page, '3 players · Standard, with changes');
});

test('house rules that cannot be played say why, and people can share the device', async () => {
  const page = await visitor({ ...PHONE, preferences });
  await page.goto(`${site.url}#/new/ten-pennies`);
  await changeRules(page);
  await press(page, 'Less: Decks');
  await choose(page, 'Players', '8');
  await choose(page, 'People on this device', '2');
  await see(page, 'Dealing to 8 players takes 89 cards, but the pack has 54');
  // At the foot of the page, no control is half under the note or the button that stay in sight.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await inspect(page, 'set-up');
  await page.getByLabel('Name of player 2').press('Enter');
  expect(page.url()).toContain('#/new/');

  await choose(page, 'Players', '3');
  await page.getByLabel('Name of player 2').fill('<u>Bo');
  await press(page, 'Deal');
  for (const name of ['Player 1', '<u>Bo', 'Basil']) await see(page, name);
  expect(await page.locator('main u').count()).toBe(0);
});

test('settings take effect at once, and last', async () => {
  const page = await visitor(PHONE);
  await page.goto(site.url);
  await press(page, 'Settings');
  await page.getByLabel('Large print').check();
  await page.getByLabel('A colour for each suit').check();
  await inspect(page, 'settings');
  await choose(page, 'Theme', 'Dark');
  await choose(page, 'Motion', 'Full');
  await choose(page, 'Language', 'Español');
  await see(page, 'Ajustes');
  await page.reload();
  await see(page, 'Jugar con bots');
  expect(
    await page.evaluate(() => ({ ...document.documentElement.dataset, lang: document.documentElement.lang })),
  ).toEqual({ theme: 'dark', largePrint: '', fourColour: '', lang: 'es' });
});

test.each([
  ['es-MX', 'es', 'Jugar con bots', 'con 1 ficha.', 'con 2 fichas.'],
  ['so-SO', 'so', 'La ciyaar bootyada', 'bilaabaa hal jib.', 'bilaabaa 2 jib.'],
  ['kk-KZ', 'kk', 'Боттармен ойнау', ' 1 фишкамен', ' 2 фишкамен'],
])(
  'a browser in %s gets its language, with real plurals, and it fits a phone in large print',
  async (locale, code, play, one, two) => {
    const page = await visitor({ ...PHONE, locale, preferences: { largePrint: true } });
    await page.goto(site.url);
    await see(page, play);
    await see(page, 'languages.md');
    await screenshot(page, `home-${code}`);
    expect(await page.getAttribute('html', 'lang')).toBe(code);
    expect(await overflowOf(page)).toBe(0);
    const plurals = await page.evaluate((language) => {
      const rules = new Intl.PluralRules([language, 'en']);
      return [0, 1, 2, 11, 21].map((count) => rules.select(count));
    }, code);
    expect(plurals).toEqual(['other', 'one', 'other', 'other', 'other']);

    await page.goto(`${site.url}#/new/sixes`);
    await page.locator('summary').click();
    // The third group is the chips.
    await page.locator('details details summary').nth(2).click();
    for (const [chips, words] of [
      ['1', one],
      ['2', two],
    ]) {
      await page.getByRole('spinbutton').first().fill(chips);
      await see(page, words);
    }
    expect(await overflowOf(page)).toBe(0);
  },
);

test.each([
  [
    'full',
    'storage is full',
    () => {
      for (let size = 1 << 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(`${key++}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
  [
    'refused',
    'does not let Potluck save',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
  ],
])('with storage %s, the page says so, and the game can be played and come back to', async (name, words, spoil) => {
  const page = await visitor(PHONE);
  await page.addInitScript(spoil);
  await page.goto(`${site.url}#/new/sixes`);
  await choose(page, 'Pace', 'Instant');
  await see(page, words);
  await inspect(page, `storage-${name}`);
  await press(page, 'Close');
  await press(page, 'Deal');
  await playUntil(page, 'card', 'tap');
  const hand = await handOf(page);
  await page.evaluate(() => location.assign('#/'));
  await page.getByRole('link', { name: /^Sixes · round/ }).click();
  expect(await handOf(page)).toEqual(hand);
});

test('a wrong address, and a table with no server behind it, are explained', async () => {
  const page = await visitor(PHONE);
  for (const [address, words] of [
    ['constructor', 'This address leads nowhere'],
    ['new/%E0%A4%A', 'This address leads nowhere'],
    ['play/none', 'This game was deleted'],
    ['t/..%2F', 'No such table'],
    ['t/abc', 'The server cannot be reached'],
  ]) {
    await page.goto(`${site.url}#/${address}`);
    await see(page, words);
  }
});
