import { expect, test } from 'vitest';
import { makeView, parseView } from '../core/view.ts';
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

test('neither of two lay-offs that can be made in either order is worse', () => {
  const layOffsIn = (view) => {
    const moves = game.legalMoves(parseView(game, view)).map(game.makeMove);
    const isLone = (card) => card !== 'JK' && view.hand.filter((other) => other[0] === card[0]).length === 1;
    const layOffs = moves.filter((move) => move.startsWith('layoff') && isLone(move.slice(-2)));
    return [...new Map(layOffs.map((move) => [move.slice(-2), move])).values()];
  };
  const view = views.find((each) => !each.wildRanks.includes('A') && layOffsIn(each).length > 1);
  const [one, other] = layOffsIn(view);
  expect(isClearlyWorse({ view, move: one, better: other })).toBe(false);
  expect(isClearlyWorse({ view, move: other, better: one })).toBe(false);
});
