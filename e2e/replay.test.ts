import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { button, chooseFile, downloadOf, textOf } from './testing/screens.ts';
import { screenshot } from './testing/screenshot.ts';
import { servePage } from './testing/site.ts';
import { tap } from './testing/tap.ts';
import { inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = await servePage();
afterAll(site.close);

const fixture = (name) => readFileSync(`fixtures/records/${name}.json`, 'utf8');
const caption = (page) => textOf(page, '.replay-caption');

async function visit(options) {
  const page = await visitor(options);
  await page.goto(`${site.url}#/replay`);
  await page.locator('.replay-drop').waitFor();
  return page;
}

it('steps, scrubs, jumps and plays through a dropped record by keyboard, and finds its place after a reload', async () => {
  const page = await visit({ ...DESKTOP, preferences: { pace: 'instant' } });
  const record = { ...JSON.parse(fixture('ten-pennies-three-players')), names: ['Amina', '<b>José', ''] };
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'game.json'));
    return dropped;
  }, JSON.stringify(record));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await see(page, 'dealt round 1');
  await page.locator('.board-hands').waitFor();
  expect(await page.locator('.board-hands .card').count()).toBe(11);
  await page.getByLabel('Cards to show').selectOption('All hands');
  await see(page, '<b>José');
  expect(await page.locator('.board-hands .card').count()).toBe(33);

  const slider = page.getByRole('slider');
  for (const words of [/^Nobody bought, and \S+ drew a card$/, / discarded$/]) {
    await slider.press('ArrowRight');
    expect(await caption(page)).toMatch(words);
  }
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'PageUp'])
    await slider.press(key);
  expect(await caption(page)).toMatch(/dealt round 3$/);
  await page.getByLabel('Go to round').selectOption('Round 6');
  await button(page, 'Previous move').click();
  expect(await caption(page)).toMatch(/went out\.$/);
  await inspect(page, 'replay-ten-pennies');

  const [place, words] = [await slider.inputValue(), await caption(page)];
  await page.waitForURL(
    new RegExp(`at=${record.log.flatMap((entry, index) => (entry.startsWith('deck') ? index : []))[5]}&`),
  );
  await page.reload();
  await see(page, 'went out');
  expect([await slider.inputValue(), await caption(page)]).toEqual([place, words]);

  await slider.fill(`${Number(await slider.getAttribute('max')) - 3}`);
  await slider.press('Space');
  await see(page, 'won the game.');
  expect(JSON.parse(await downloadOf(page, button(page, 'Download the record')))).toMatchObject(record);
});

it('names the entry and the cause of a bad record, in the reader’s language', async () => {
  const page = await visit({ ...PHONE, locale: 'es' });
  const sixes = JSON.parse(fixture('sixes'));
  for (const [content, fault] of [
    [fixture('bad-sixes-pass-when-able'), /Entrada 2, "\d pass": No puedes pasar/],
    [fixture('bad-sixes-short-deck'), /Entrada 1, "deck .*": Necesita 40 cartas, pero tiene 39\./],
    [fixture('bad-ten-pennies-twins'), /Entrada \d+, "\d meld .*": Un grupo/],
    [
      JSON.stringify({ ...sixes, log: [sixes.log[0], '', '0 play 6X'] }),
      /Entrada 3, "0 play 6X": "6X" no es una carta/,
    ],
    [JSON.stringify({ ...sixes, rules: { chip: 3 } }), /La más parecida es «chips»/],
    [JSON.stringify({ ...sixes, names: ['Amina'] }), /Su «names» falta/],
    ['{\n"format": 1,,}', /mira la línea 2, columna 13/],
    [readFileSync('fixtures/score-pad/format-1.json'), /Es un marcador/],
  ]) {
    await chooseFile(page, 'partida.json', content);
    await see(page, fault);
  }
  await inspect(page, 'replay-fault');
});

it('reviews a finished game by tap, shows the better move, tries it against bots, and keeps it as a puzzle', async () => {
  const page = await visit({ ...PHONE, preferences: { pace: 'instant' } });
  const record = { ...JSON.parse(fixture('sixes')), names: ['Amina', 'José', 'Әлия', 'Warsame', 'Mei'] };
  const saved = JSON.stringify({ format: 1, data: { id: 'abc', endedAt: 0, seats: [1], winners: [0], record } });
  await page.evaluate((text) => localStorage.setItem('potluck:finished/abc', text), saved);
  await page.reload();
  await see(page, 'Amina won the game.');
  await screenshot(page, 'replay-list');
  await tap(page.getByRole('link', { name: /Sixes/ }));
  await tap(button(page, 'Review'));
  await page.getByRole('progressbar').waitFor();
  expect(await page.getByLabel('Whose decisions').inputValue()).toBe('1');
  await tap(button(page, 'Show the answer').first());
  expect(await textOf(page, '.review-list li')).toMatch(
    /Chosen Play Better Play .{20,} The better move adds about [\d.]+ percentage/,
  );
  await inspect(page, 'review');

  const better = await page.locator('.better [role=img]').first().getAttribute('aria-label');
  await tap(button(page, 'Show').first());
  await page.locator('.replay-caption .comparison').waitFor();
  expect(await page.locator('.board-hands [role=img]').getAttribute('aria-label')).toContain(better);
  await inspect(page, 'review-shown');
  const place = await page.getByRole('slider').inputValue();

  await tap(button(page, 'Try it from here'));
  await tap(page.locator(`.table[data-stage=play] .held.lit[aria-label^="${better}"]`));
  await page.locator(`.held[aria-label^="${better}"]`).waitFor({ state: 'detached' });
  await page.goBack();
  expect(await page.getByRole('slider').inputValue()).toBe(place);

  await page.goto(`${site.url}#/puzzles/sixes`);
  await see(page, 'One comes back on another day.');
});
