import { expect, it } from 'vitest';
import { makePadFile } from '../src/pad/pad-file.ts';
import { hands, padOf } from '../src/pad/testing/pads.ts';
import { playTable } from './table-player.ts';
import { DESKTOP } from './testing/browser.ts';
import { button, chooseFile, downloadOf } from './testing/screens.ts';
import { screenshot } from './testing/screenshot.ts';
import { eventually, readyToMeld, setUpTables } from './testing/table-page.ts';
import { tap } from './testing/tap.ts';
import { startTranslator, translationFaults } from './testing/translator.ts';
import { useSite } from './testing/visitors.ts';

const { sit, visitor } = setUpTables();
const site = useSite();

async function listPad(pad, options = {}) {
  const page = await visitor({ ...DESKTOP, ...options });
  await page.goto(`${site.url}#/pad`);
  await chooseFile(page, 'scores.json', makePadFile([pad]));
  await page.locator('.pad-link').waitFor();
  return page;
}

const isTranslated = (page) => eventually(() => translationFaults(page)).toEqual([]);
const pressKey = (page, key, code) => page.locator(':focus').dispatchEvent('keydown', { key, code });
const storageOf = (page) => page.evaluate(() => JSON.stringify(localStorage));

it('plays on at a table under the browser’s translator, which is left the names and the lines that stay', async () => {
  const page = await sit(readyToMeld(), DESKTOP);
  // The first move is made while the page is still fetching what it needs for a translator.
  const held = [];
  await page.route('**/translated-lines-*', (route) => held.push(route));
  await page.locator('[data-act=decline]:focus').waitFor();
  await startTranslator(page);
  await page.keyboard.press('n');
  await page.locator('[data-act=discard]').waitFor();
  await eventually(async () => held.length).toBe(1);
  await held[0].continue();
  const prompts = new Set();
  let steps = 0;
  await playTable(page, {
    async before() {
      await isTranslated(page);
      prompts.add(await page.locator('.status').textContent());
      return ++steps > 16;
    },
  });
  expect(prompts.size).toBeGreaterThan(2);
  expect(await page.locator('.seat-name').allTextContents()).toContain('Hodan');
});

it('counts on the pad under the browser’s translator', async () => {
  const page = await listPad(padOf('ten-pennies', 3), { hasTouch: true });
  await startTranslator(page);
  await page.locator('.pad-link').click();
  await page.locator('.pad-scores').waitFor();
  const heading = await page.locator('header h1 > font').elementHandle();
  const press = async (...names) => {
    for (const name of names) {
      await tap(button(page, new RegExp(name, 'i')).last());
      await isTranslated(page);
    }
  };
  await press('^Amina', '^Amina', '^undo', 'end the round', '^king', '^joker');
  // The keys of the queen and the ace, on a Greek layout.
  await pressKey(page, ';', 'KeyQ');
  await pressKey(page, 'α', 'KeyA');
  await page.getByText('90 POINTS').first().waitFor();
  await press('next player', '^9$', 'score the round');
  await eventually(() => page.locator('.pad-scores tfoot tr').first().locator('td').allTextContents()).toEqual([
    '90',
    '5',
    '0',
  ]);
  await isTranslated(page);
  expect(await heading.evaluate((font) => font.isConnected)).toBe(true);
});

/** Where each of the words is in an element, from the left. */
const leftEdges = (locator, words) =>
  locator.evaluate(
    (element, all) =>
      all.map((word) => {
        const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        while (!texts.nextNode().data.includes(word));
        const range = new Range();
        const start = texts.currentNode.data.indexOf(word);
        range.setStart(texts.currentNode, start);
        range.setEnd(texts.currentNode, start + word.length);
        return range.getBoundingClientRect().left;
      }),
    words,
  );

it('keeps a line in order around right-to-left names, and adds nothing to them', async () => {
  const page = await listPad({
    ...padOf('ten-pennies', 3, [hands('K', 'A 5', '')]),
    names: ['فاطمة', 'דוד', 'عبد الله'],
  });
  // Within a name, the first word is on the right.
  const edges = await leftEdges(page.locator('.pad-link'), ['فاطمة', '(10)', 'דוד', '(25)', 'الله', 'عبد', '(0)']);
  expect(edges).toEqual([...edges].sort((a, b) => a - b));
  await screenshot(page, 'right-to-left-list');

  await page.locator('.pad-link').click();
  await button(page, /^فاطمة/).click();
  await page.getByText('فاطمة bought.').waitFor();
  const shown = await page.locator('body').textContent();
  await button(page, 'This game').click();
  const csv = await downloadOf(page, button(page, /CSV/));
  expect(csv).toContain('"عبد الله"');
  expect(shown + csv + (await storageOf(page))).not.toMatch(/\p{Bidi_Control}/u);
});

it.each([
  ['kk', '2026 ж. 25 желтоқсан, 18:05', ';'],
  ['so', '25 Diseembar 2026, 18:05', ','],
])('writes dates and CSV for %s', async (language, date, separator) => {
  const pad = { ...padOf('sixes', 3), started: '2026-12-25T18:05:00.000Z' };
  const page = await listPad(pad, { timezoneId: 'UTC', preferences: { language } });
  expect(await page.locator('.pad-link').textContent()).toContain(date);
  await page.locator('.pad-link').click();
  const { default: words } = await import(`../src/web/messages/pad/${language}.ts`);
  await button(page, words.menu).click();
  expect(await downloadOf(page, button(page, /CSV/))).toContain(`1${separator}"Amina"${separator}`);
});

it('shows bots and “You” in the page’s language, stores them as they were, and takes Greek keys', async () => {
  const page = await sit(readyToMeld([], { names: ['You', 'Basil'] }), { ...DESKTOP, preferences: { language: 'es' } });
  await page.locator('[data-act=decline]:focus').waitFor();
  await pressKey(page, 'ν', 'KeyN');
  await page.locator('[data-act=discard]').waitFor();
  expect((await page.locator('.seat-name').allTextContents()).sort()).toEqual(['Albahaca', 'Tú']);
  await page.goto(page.url().split('#')[0]);
  await page.locator('.home-entry', { hasText: 'Albahaca' }).waitFor();
  expect(await storageOf(page)).toContain('Basil');
  expect(await storageOf(page)).not.toMatch(/Albahaca|Tú/);
});

it('fetches the table’s English only if the chosen language cannot be had', async () => {
  const page = await visitor({ ...DESKTOP, locale: 'kk' });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await sit(readyToMeld(), page);
  expect(await page.locator('[data-act=buy]').textContent()).toMatch(/[а-я]/);
  expect(fetched.join()).not.toContain('/en-table-');

  await page.route('**/kk-table-*', (route) => route.abort());
  await page.reload();
  await button(page, 'Buy').waitFor();
});
