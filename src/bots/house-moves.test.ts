// What the bots do with the moves that only house rules allow.
import { describe, expect, test } from 'vitest';
import { sightOf } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { declineAll, scenario, tenPennies } from '../games/testing/stacked.ts';
import { findBot } from './index.ts';
import { isStalled } from './ten-pennies/answers.ts';
import { playGame } from './testing/games.ts';

const HAND = 'KC KD 4C 5D 6H 7S 8C 9D TH JS QC';

describe.each(['casual', 'strong', 'expert:5'])('%s', (name) => {
  const choice = ({ game, state }) =>
    game.makeMove(findBot(game, name)(sightOf(state, state.board.toMove), seededRandom('house')));
  const offered = (card, rules) =>
    tenPennies({ hands: [HAND], rules: { freeDiscard: true, buys: 0, ...rules }, next: card });

  test('takes a free card that makes a set', () => expect(choice(offered('KH'))).toBe('take'));

  test('swaps for a wild that takes it out', () => {
    const hands = ['3C 3D 3H 3S 4C 4D JK 4H 4S KC KD'];
    const it = declineAll(tenPennies({ hands, rules: { swapWilds: true }, next: '7S 8S' }));
    it.play('0 meld 3C 3D 3H 3S / 4C 4D 4S JK');
    expect(choice(it)).toBe('swap 2 4H JK');
  });

  test('draws once the table has only taken and discarded for two turns each', () => {
    const it = offered('KH');
    for (let turn = 0; turn < 8; turn++) {
      expect(isStalled(it.state.board)).toBe(false);
      it.play(`${turn % 4} take`, `${turn % 4} discard KH`);
    }
    expect(choice(it)).toBe('decline');
  });

  test.each([
    { freeDiscard: true, contracts: [[4, 4, 4, 4]], buys: null, buyDraws: 0, restocks: 0 },
    { contracts: [[3, 3, 3]], cardsDealt: 7, buys: null, ownBuyDraws: 0, restocks: 0 },
  ])('finishes a game where a turn need not draw: %j', (rules) => {
    let moves = 0;
    const onPosition = () => expect(++moves).toBeLessThan(2000);
    expect(playGame({ id: 'ten-pennies', players: 2, rules, bots: [name], onPosition }).board.over).toBe(true);
  });
});

test.each(['casual', 'strong'])(
  '%s leaves a useless free card, and passes by choice to fill a pot that it will win or to hold others up',
  (name) => {
    const choice = ({ game, state }) =>
      game.makeMove(findBot(game, name)(sightOf(state, state.board.toMove), seededRandom('house')));
    expect(choice(tenPennies({ hands: [HAND], rules: { freeDiscard: true }, next: '3S' }))).toBe('decline');

    const roundOnce = (hand) => {
      const it = scenario('sixes', 5, { mayPass: true }).deal([hand]);
      return it.play('0 play 6D', '1 pass', '2 pass', '3 pass', '4 pass');
    };
    expect(choice(roundOnce('6D 7D JD 5D 4D 3D 2D AD'))).toBe('pass');
    const again = roundOnce('6D 7D JD 5D 4D 3D 2D AD').play('0 pass', '1 pass', '2 pass', '3 pass', '4 pass');
    expect(choice(again)).toMatch(/^play/);
    expect(choice(roundOnce('6D 7D JD 5D 4D 3D 2D AC'))).toMatch(/^play/);
    expect(choice(roundOnce('6D 5D AC 2C AH 2H AS 2S'))).toBe('pass');
  },
);
