import { expect, test } from 'vitest';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { isClearlyWorse } from './compare-moves.ts';
import { positionsOf } from './testing/games.ts';

const game = findGame('ten-pennies');
const views = positionsOf({ id: 'ten-pennies', players: 4 }, ({ board }) => board.phase === 'play').map((state) =>
  makeView(game, state, state.board.toMove),
);

test('throwing a joker is clearly worse than throwing a lone card, and not the other way round', () => {
  const loneIn = (hand) =>
    hand.find((card) => hand.filter((other) => other[0] === card[0]).length === 1 && card !== 'JK');
  const view = views.find(
    ({ hand, down, wildLimit }) => wildLimit > 1 && hand.includes('JK') && !down.includes(true) && loneIn(hand),
  );
  const [joker, lone] = ['discard JK', `discard ${loneIn(view.hand)}`];
  expect(isClearlyWorse({ view, move: joker, better: lone })).toBe(true);
  expect(isClearlyWorse({ view, move: lone, better: joker })).toBe(false);
});

test('of two cards that differ only in suit, neither is the worse discard', () => {
  const pairIn = (hand) => {
    const ofRank = hand.map((card) => hand.filter((other) => other[0] === card[0] && other !== 'JK'));
    return ofRank.find((cards) => cards.length === 2 && cards[0] !== cards[1]);
  };
  const view = views.find(({ hand }) => pairIn(hand));
  const [one, other] = pairIn(view.hand).map((card) => `discard ${card}`);
  expect(isClearlyWorse({ view, move: one, better: other })).toBe(false);
  expect(isClearlyWorse({ view, move: other, better: one })).toBe(false);
});
