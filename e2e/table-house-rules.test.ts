// The moves that only house rules allow.
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeViolations } from './testing/axe.ts';
import { screenshot } from './testing/screenshot.ts';
import {
  announced,
  button,
  card,
  eventually,
  handOf,
  liftFinger,
  readyToPlay,
  setUpTables,
} from './testing/table-page.ts';
import { dealt } from './testing/table-scenes.ts';
import { tap } from './testing/tap.ts';

const { sit } = setUpTables();

const heard = (page: Page, words: string) => eventually(async () => (await announced(page)).join(' ')).toContain(words);

/** A click waits until the button takes taps. */
const choose = (page: Page, name: string): Promise<void> => button(page, name).click();

it('takes, asks whether to lay off or swap, and passes by choice only when sure', async () => {
  const rules = { decks: 2, contracts: [[3]], freeDiscard: true, swapWilds: true, twosWildFrom: 1 };
  const page = await sit(dealt({ game: 'ten-pennies', players: 2, rules }, ['KS KD JK KH 3C 4C 5C 6C 7C 8C 9C'], 'KC'));
  await page.getByText('Wild: jokers, 2s').first().waitFor();
  await tap(button(page, 'Take'));
  await heard(page, 'You took the king of clubs.');
  for (const face of ['KS', 'KD', 'JK']) await card(page, face).press('Enter');
  for (const _ of ['stage', 'lay down']) await page.keyboard.press('m');
  await heard(page, 'You laid down');

  await card(page, 'KH').press('Enter');
  await page.keyboard.press('l');
  await page.getByRole('dialog', { name: 'Lay off or swap' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await screenshot(page, 'lay-off-or-swap');
  await page.keyboard.press('Enter');
  await tap(page.locator('[data-drop=set-0]'));
  await choose(page, 'Swap the king of hearts for the joker');
  await heard(page, 'You swapped the king of hearts for the joker in set 1.');
  await liftFinger(page);
  await card(page, 'JK').press('Enter');
  await page.keyboard.press('l');
  await heard(page, 'You laid off the joker');
  await card(page, 'KC').dragTo(page.locator('[data-drop=set-0]'), { sourcePosition: { x: 6, y: 20 } });
  await choose(page, 'Lay off on kings');
  await eventually(() => handOf(page)).toBe('3C 4C 5C 6C 7C 8C 9C');

  await sit(readyToPlay([], { rules: { mayPass: true, ante: 1, maxRounds: 5 } }), page);
  await page.getByText('Sixes, round 1 of 5').first().waitFor();
  await tap(button(page, 'Pass'));
  await button(page, 'Cancel').press('Enter');
  await page.keyboard.press('p');
  await screenshot(page, 'pass-by-choice');
  await choose(page, 'Pay a chip and pass');
  await heard(page, 'You passed and paid a chip.');
});
