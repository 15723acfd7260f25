import { afterAll, expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/browser.ts';
import { button, textOf } from './testing/screens.ts';
import { screenshot } from './testing/screenshot.ts';
import { servePage } from './testing/site.ts';
import { tap } from './testing/tap.ts';
import { inspect, see, useVisitors } from './testing/visitors.ts';

const visitor = useVisitors();
const site = await servePage();
afterAll(site.close);

const preferences = { pace: 'instant' };
const marked = (page, mark) => page.locator('.ruling', { hasText: mark }).allInnerTexts();

it('shows the rules of Ten Pennies as this table plays them, with our rulings marked', async () => {
  const page = await visitor(PHONE);
  await page.goto(`${site.url}#/rules/ten-pennies?players=7`);
  await see(page, 'For 7 players, take 4 decks');
  expect(await marked(page, 'Our ruling')).toContain(
    'Our ruling Everyone has 10 buys for the whole game. The offer skips anyone with no buys left.',
  );
  expect(await marked(page, 'House rule')).toEqual([]);
  const verdicts = async () =>
    (await page.locator('.verdict').allInnerTexts()).map((text) => text.trim() === 'Allowed');
  expect(await verdicts()).toEqual([true, true, false, false, false]);
  await inspect(page, 'rules-ten-pennies');

  await tap(page.getByText('Show the rules for your table'));
  await tap(page.getByRole('radio', { name: 'Quick' }));
  await see(page, 'Different at this table');
  await page.reload();
  await see(page, 'after 3 rounds');
  expect((await marked(page, 'House rule')).join()).toContain('Everyone has 5 buys');
  expect(await verdicts()).toEqual([true, true, true, false, false]);
  expect(await page.locator('.rules-rounds tbody tr').count()).toBe(3);
});

it('shows the rules of Sixes in another language, and the standard ones for a broken link', async () => {
  const page = await visitor({ ...DESKTOP, locale: 'es-ES' });
  await page.goto(`${site.url}#/rules/sixes?players=6&rules={"deck":52,"opener":"7"}`);
  await see(page, 'Empieza quien tiene el 7 de diamantes');
  await see(page, 'Entre 6 tocan 8 por persona, y una más a las 4 primeras');
  expect(await page.locator('.rules-suit .card').count()).toBe(13);
  await inspect(page, 'rules-sixes');
  await page.goto(`${site.url}#/pad`);
  await see(page, 'Marcador');
  await page.goto(`${site.url}#/rules/sixes?players=99&rules={"deck":`);
  await see(page, 'no se pueden usar');
  await see(page, '8 por persona entre 5');
});

/** Does just what each lesson's words say, until the round's summary. Gives the topics met. */
async function followLessons(page, act, onTopic = async (_topic) => {}) {
  const topics = [];
  for (;;) {
    await page
      .locator('.lesson:not([data-topic*=watch], [data-topic*=pass], [data-topic=cut]), [data-act=next]')
      .waitFor();
    if (await page.locator('[data-act=next]').isVisible()) return topics;

    const [words, decision] = [
      await textOf(page, '.lesson p'),
      await page.locator('.table').getAttribute('data-decision'),
    ];
    topics.push(await page.locator('.lesson').getAttribute('data-topic'));
    await onTopic(topics.at(-1));
    const card = /(?:[Tt]ap|[Pp]lay|try|[Tt]he) (?:the )?(\w+ of (?:clubs|diamonds|hearts|spades)|joker)/.exec(
      words,
    )?.[1];
    const buttons = [...words.matchAll(/“(.+?)”/g)].map(([, name]) => name);
    if (buttons.length === 0 || buttons[0] === 'Discard')
      await act(page.locator(`.held[aria-label^="${card}"]`).first());
    if (words.includes('lights up')) await act(page.locator('.set.lit').first());
    for (const name of buttons) await act(page.locator('[data-act]', { hasText: name }));
    await page.locator(`.table:not([data-decision="${decision}"])`).waitFor();
  }
}

it('teaches Ten Pennies by tap to a learner who follows its words, and leads to a game against bots', async () => {
  const page = await visitor({ ...PHONE, preferences });
  await page.goto(`${site.url}#/learn/ten-pennies`);
  await see(page, 'Collect sets');
  await inspect(page, 'guide-welcome');
  await tap(button(page, 'Deal me in'));
  const topics = await followLessons(page, tap, (topic) =>
    (topic === 'buy' ? inspect : screenshot)(page, `guide-${topic}`),
  );
  expect(topics).toEqual(expect.arrayContaining(['draw', 'let-go', 'buy', 'contract', 'layoff', 'wild-set', 'go-out']));
  await see(page, 'You went out!');
  await see(page, 'Low scores are good.');
  await screenshot(page, 'guide-summary');
  await tap(button(page, 'Finish the lesson'));
  await tap(button(page, 'Play a game against bots'));
  await page.waitForURL(/#\/play\//);
  await see(page, 'Round 1/7');
});

it('teaches Sixes by keyboard to a learner who plays another card than the one suggested', async () => {
  const page = await visitor({ ...DESKTOP, preferences });
  await page.goto(`${site.url}#/learn/sixes`);
  await button(page, 'Deal me in').press('Enter');
  let stray = null;
  const topics = await followLessons(
    page,
    (target) => (stray ? page.locator(`.held.lit:not([data-card="${stray}"])`).first() : target).press('Enter'),
    async (topic) => {
      if (stray) expect(await textOf(page, '.lesson p')).toMatch(/^Your own way is fine\./);
      stray = topic === 'choose' && !stray ? 'JS' : null;
      if (stray) await screenshot(page, 'guide-choose');
    },
  );
  expect(topics.slice(0, 5)).toEqual(['lead', 'open', 'extend', 'jack', 'choose']);
  await see(page, 'You went out!');
  await button(page, 'Finish the lesson').press('Enter');
  await see(page, 'Now you know how to play');
  await screenshot(page, 'guide-finished');
  await button(page, 'Take the lesson again').press('Enter');
  await page.locator('.lesson[data-topic=lead]').waitFor();
});
