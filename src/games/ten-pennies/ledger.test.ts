// Scoring.
import { expect, test } from 'vitest';
import { parseCard } from '../../core/card.ts';
import { declineAll, tenPennies } from '../testing/stacked.ts';
import { resolveRules } from './house-rules.ts';
import { openLedger, payForBuy, pointsOf, settleRound } from './ledger.ts';

const pointsFor = (rules) =>
  [...'3456789TJQKA2']
    .map((rank) => `${rank}C`)
    .concat('JK')
    .map((card) => pointsOf(parseCard(card), resolveRules(4, rules)));
const left = (...points) => points.map((each) => ({ points: each, cards: each / 5 }));

test('3 to 9 score 5, 10 to king 10, aces and 2s 20, and jokers 50', () => {
  expect(pointsFor({})).toEqual([5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 10, 20, 20, 50]);
});

test('ranks left out of `points` keep their value', () => {
  expect(pointsFor({ points: { 2: 5, a: 15, joker: 25, 10: 0 } })).toEqual([
    5, 5, 5, 5, 5, 5, 5, 0, 10, 10, 10, 15, 5, 25,
  ]);
});

test('everyone scores the cards in hand and pays a penny for each, which uses no buys', () => {
  const hands = ['3C 3D 3H 4C 4D 4H 5C 5D 5H 8C 8D', 'AC 2C 6C 6D 7C 9C TC JC QC KC JK'];
  const it = declineAll(tenPennies({ players: 2, hands, next: '7S 8S' }));
  expect(it.play('0 meld 3C 3D 3H / 4C 4D 4H / 5C 5D 5H / 8C 8D 8S').view()).toMatchObject({
    scores: [0, 150],
    pennies: [0, -11],
    pot: 11,
    buysLeft: [10, 10],
    lastRound: { scored: [0, 150], paid: [0, 11], hands: [[], hands[1].split(' ')] },
  });
});

test('after seven rounds the lowest total wins and takes the pot; buys last the whole game', () => {
  const ledger = openLedger(3, resolveRules(3, {}));
  for (let round = 1; round <= 7; round++) {
    expect(ledger.over).toBe(false);
    payForBuy(ledger, 1);
    settleRound(ledger, round === 7 ? left(0, 10, 20) : left(10, 0, 20));
  }
  expect(ledger).toMatchObject({
    over: true,
    winners: [1],
    scores: [60, 10, 140],
    pennies: [-12, 40, -28],
    pot: 0,
    buysLeft: [10, 3, 10],
  });
});

test('ties split the pot, odd pennies going one each in seat order', () => {
  const ledger = openLedger(4, resolveRules(4, { contracts: [[3]] }));
  settleRound(ledger, left(5, 40, 5, 5));
  expect(ledger).toMatchObject({ winners: [0, 2, 3], won: [4, 0, 4, 3], pennies: [3, -8, 3, 2] });
});
