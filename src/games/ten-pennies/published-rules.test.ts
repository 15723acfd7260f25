// A scenario for each house rule that other published versions use.
import { describe, expect, test } from 'vitest';
import { declineAll, tenPennies } from '../testing/stacked.ts';
import { resolveRules } from './house-rules.ts';

const sizesAfter = (rules, ...entries) =>
  tenPennies({ players: 3, rules })
    .play(...entries)
    .view().handSizes;
const DECLINES = ['0 decline', '1 decline', '2 decline'];

test.each([
  [{ cardsDealt: 7 }, [], [7, 7, 7]],
  [{ turnDraws: 2 }, DECLINES, [13, 11, 11]],
  [{ turnDraws: 2, buyDraws: 0 }, ['0 decline', '1 buy'], [13, 12, 11]],
  [{ turnDraws: 2, buyDraws: 1 }, ['0 buy'], [13, 11, 11]],
  [{ ownBuyDraws: 3 }, ['0 buy'], [15, 11, 11]],
  [{ ownBuyDraws: 0 }, ['0 decline', '1 buy'], [12, 14, 11]],
  [{ turnDraws: 2, freeDiscard: true }, ['0 take'], [12, 11, 11]],
])('with %j, after %j the hands hold %j', (rules, entries, sizes) => {
  expect(sizesAfter(rules, ...entries)).toEqual(sizes);
});

test.each([
  [{ twosWildFrom: 1 }, ['JK', '2']],
  [{ twosWildFrom: 2 }, ['JK']],
  [{ twosWildFrom: 1, acesAndTwosWildFrom: null, contracts: [[3]] }, ['JK', '2']],
  [{ twosWildFrom: 5, acesAndTwosWildFrom: 1 }, ['JK', 'A', '2']],
])('with %j the first round has the wilds %j', (rules, ranks) => {
  expect(tenPennies({ rules }).view().wildRanks).toEqual(ranks);
});

describe('freeDiscard', () => {
  const game = (rules) => tenPennies({ rules: { freeDiscard: true, ...rules }, next: '9S' });

  test('lets the player on turn take the first discard for nothing, and discard it at once', () => {
    const it = game();
    const { stockSize } = it.view();
    expect(it.legal()).toEqual(['buy', 'take', 'decline']);
    it.play('0 take', '0 discard 9S');
    expect(it.view()).toMatchObject({ stockSize, pot: 0, buysLeft: [10, 10, 10, 10], discards: ['9S'], turn: 1 });
  });

  test('is for the player on turn alone, and only under the rule', () => {
    expect(game().play('0 decline').why('1 take')).toBe('take-out-of-turn');
    expect(game({ freeDiscard: false }).why('0 take')).toBe('no-free-discard');
    expect(game().play('0 take').why('0 take')).toBe('no-offer');
  });

  test('asks the player on turn even when they may not buy, and skips the others', () => {
    const it = game({ buys: 0 });
    expect([it.legal(), it.why('0 buy')]).toEqual([['take', 'decline'], 'no-buys-left']);
    expect(it.play('0 decline').view()).toMatchObject({ phase: 'play', toMove: 0 });
  });
});

const holding = (hand, rules, players) => declineAll(tenPennies({ players, hands: [hand], rules, next: '7S 8S' }));
const down = (rest, rules, players) =>
  holding(`3C 3D 3H 4C 4D JK ${rest}`, rules, players).play('0 meld 3C 3D 3H / 4C 4D JK');

test('without buyAfterContract the offer skips a player who is down, unless they could take', () => {
  const backToFirst = (freeDiscard) => {
    const it = declineAll(down('', { buyAfterContract: false, freeDiscard, decks: 2 }, 2).play('0 discard 8S'));
    return it.play(`1 ${it.legal().at(-1)}`);
  };
  expect(backToFirst(false).view()).toMatchObject({ phase: 'play', toMove: 0 });
  expect(backToFirst(true).why('0 buy')).toBe('no-buy-after-contract');
});

describe('swapWilds', () => {
  const rules = { swapWilds: true };

  test("puts a natural in a wild's place, in the turn of the contract too, and the wild can be used at once", () => {
    const it = down('4H KC KD', rules);
    expect(it.legal().filter((move) => move.startsWith('swap'))).toContain('swap 2 4H JK');
    it.play('0 swap 2 4H JK', '0 meld KC KD JK');
    expect(it.view().sets.slice(1)).toEqual([
      ['4C', '4D', '4H'],
      ['KC', 'KD', 'JK'],
    ]);
  });

  test.each([
    ['swap 2 4C JK', 'twin-in-set'],
    ['swap 2 KC JK', 'wrong-rank'],
    ['swap 2 JK JK', 'swap-needs-natural'],
    ['swap 2 4H 4C', 'no-such-wild'],
    ['swap 1 3S JK', 'no-such-wild'],
    ['swap 3 4H JK', 'no-such-set'],
  ])('refuses %s as %s', (move, code) => {
    expect(down('4H 4C KC JK 3S', rules).why(`0 ${move}`)).toBe(code);
  });

  test('needs the rule, and the contract', () => {
    expect(down('4H').why('0 swap 2 4H JK')).toBe('no-swaps');
    expect(holding('4H', rules).why('0 swap 1 4H JK')).toBe('contract-first');
  });
});

test.each([
  [{ buys: 0, cardsDealt: 7, contracts: [[4, 4]] }, 'allowed'],
  [{ buys: 0, cardsDealt: 7, contracts: [[3, 3, 3]] }, 'contract-too-big'],
  [{ buys: 0, cardsDealt: 7, contracts: [[4, 4, 4, 4, 4]], turnDraws: 2 }, 'allowed'],
  [{ buys: 0, decks: 1, contracts: [[4, 4, 4, 4, 4, 4]], turnDraws: 2 }, 'contract-too-big'],
  [{ buys: 3, buyDraws: 0, contracts: [[4, 4, 4, 4]] }, 'contract-too-big'],
  [{ buys: 2, buyDraws: 0, ownBuyDraws: 2, contracts: [[4, 4, 4, 4]] }, 'allowed'],
  [{ decks: 1, cardsDealt: 14, contracts: [[3]] }, 'too-few-cards'],
  [{ decks: 1, contracts: [[7]], acesAndTwosWildFrom: null, twosWildFrom: 1 }, 'allowed'],
])('four players with %j: %s', (rules, code) => {
  const resolve = () => resolveRules(4, rules);
  if (code === 'allowed') expect(resolve()).toMatchObject(rules);
  else expect(resolve).toThrow(expect.objectContaining({ code }));
});

test.each([
  ['handSize', undefined],
  ['jokers', undefined],
  ['players', undefined],
  ['cardsDelt', 'cardsDealt'],
  ['free_discard', 'freeDiscard'],
  ['deck', 'decks'],
])('the unknown rule %s gets the suggestion %s', (name, nearest) => {
  const message = expect.stringContaining(nearest ? `Did you mean "${nearest}"?` : 'The rules are: buys, ');
  const details = { unknown: name, ...(nearest && { nearest }) };
  expect(() => resolveRules(4, { [name]: 1 })).toThrow(expect.objectContaining({ message, details }));
});
