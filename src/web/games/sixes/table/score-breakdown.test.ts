import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replay } from '../../../../core/record.ts';
import { makeView } from '../../../../core/view.ts';
import { openRecord } from '../../../../games/open-record.ts';
import { sixes } from '../../../../games/sixes/index.ts';
import { messagesLoaded } from '../../../messages/i18n.ts';
import { explainScore, whyOver } from './score-breakdown.ts';

await messagesLoaded();

const events = [...[1, 2, 1].map((seat) => ({ type: 'passed', seat })), { type: 'played', seat: 1, card: '6D' }];
const round = {
  hands: [[], ['AC', '2C', '3C'], ['4C'], ['5C']],
  out: 0,
};

it.each([
  ['passes, not cards', false, [0, 2, 1, 0], [13, 8, 9, 10], ['Paid 2 chips for 2 passes']],
  ['cards too, by a house rule', true, [0, 5, 2, 1], [18, 5, 8, 9], ['Paid 5 chips for 2 passes and 3 cards']],
  ['less than was owed', false, [0, 1, 1, 0], [21, 0, 9, 10], ['Paid 1 chip for 2 passes', 'Ran out of chips']],
])('says what was paid for: %s', (_, payForCardsLeft, paid, scores, lines) => {
  const scored = [paid.reduce((pot, chips) => pot + chips), 0, 0, 0];
  expect(
    explainScore({ view: { rules: { payForCardsLeft }, scores }, events }, { ...round, paid, scored }, 1).lines,
  ).toEqual(lines);
});

it('says why a seat with cards left paid nothing', () => {
  const view = { rules: { payForCardsLeft: false }, scores: [13, 8, 9, 10] };
  const { lines } = explainScore({ view, events }, { ...round, paid: [0, 2, 1, 0], scored: [3, 0, 0, 0] }, 3);
  expect(lines).toEqual(['Never passed, so paid nothing']);
});

it.each([
  ['sixes-seven-players-shared-win', 'B and G ran out of chips, which ends the game.'],
  ['sixes-end-at-once', 'C paid a last chip to pass, which ends the game at once.'],
])('says why %s ended', (name, words) => {
  const state = replay(sixes, openRecord(readFileSync(`fixtures/records/${name}.json`)));
  expect(whyOver(makeView(sixes, state, null), [...'ABCDEFG'])).toBe(words);
});

it('counts the ante among what was paid', () => {
  const shown = {
    view: { rules: {}, scores: [13, 7] },
    events: [{ type: 'paid', seat: 1, reason: 'ante' }, ...events],
  };
  const { lines } = explainScore(shown, { ...round, paid: [1, 3], scored: [4, 0] }, 1);
  expect(lines).toEqual(['Paid 3 chips for the ante and 2 passes']);
});

it.each([
  [{ scores: [4, 2], lastRound: { round: 5 } }, 'Round 5 was the last, and the most chips wins.'],
  [
    { scores: [0, 0], lastRound: { round: 4 }, moves: ['1 pass'] },
    'B paid a last chip to pass, which ends the game at once.',
  ],
])('says why a game with a limit of rounds or an ante ended', (view, words) => {
  expect(whyOver({ round: 5, ...view }, ['A', 'B'])).toBe(words);
});
