import { expect, test } from 'vitest';
import { parseCard, parseCards } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { tenPennies } from '../testing/stacked.ts';
import { start } from './board.ts';
import { resolveRules } from './house-rules.ts';
import { termsOf } from './terms.ts';
import { mightAccept } from './worth-asking.ts';

const HAND = 'QC QD QH 8C 8D 3C 4D 5H 6S 9C KD';

function asks(card, { round = 2, down = false, hand = HAND, rules: chosen = {} } = {}) {
  const rules = resolveRules(4, chosen);
  const { board } = start(4, rules);
  Object.assign(board, { round, terms: termsOf(rules, round), discards: [parseCard(card)] });
  board.down[0] = down;
  return mightAccept({ board, seat: 0, hand: parseCards(hand) });
}

test.each([
  ['a wild', 'JK', {}, true],
  ['a wild, once the contract is down', 'JK', { down: true }, false],
  ['a card that brings the contract nearer', 'QS', {}, true],
  ['a twin', 'QC', {}, false],
  ['a twin where twins may share a set', 'QC', { rules: { duplicates: true } }, true],
  ['a rank that is not held', '7C', {}, false],
  ['a third card of a rank that the contract does not need', '8H', {}, false],
  ['the same once aces and 2s are wild', '8H', { round: 6 }, true],
  ['a second card of a rank', '9D', { round: 6 }, false],
  ['the same in the last round', '9D', { round: 7 }, true],
  ['the same with no limit on buys', '9D', { rules: { buys: null } }, true],
  ['any card, while the hand is too small', '7C', { round: 1, rules: { contracts: [[5, 4, 4]] } }, true],
])('%s: %s', (_, card, position, asked) => expect(asks(card, position)).toBe(asked));

test.each([
  [{ buyDraws: 0 }, 'KH', true],
  [{ buyDraws: 0 }, 'QH', false],
  [{ buyDraws: 1 }, 'KH', false],
])('on turn with kings laid, under %j: %s', (chosen, next, asked) => {
  const { state } = tenPennies({
    players: 2,
    rules: { contracts: [[3]], ...chosen },
    hands: ['KS KD KC 3C', next],
  }).play('0 decline', '1 decline', '0 meld KS KD KC', '0 discard 3C', '1 decline', `1 discard ${next}`);
  expect(mightAccept(sightOf(state, 0))).toBe(asked);
});
