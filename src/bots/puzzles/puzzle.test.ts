import { describe, expect, it } from 'vitest';
import { parseCards } from '../../core/card.ts';
import { makeView } from '../../core/view.ts';
import { findGame } from '../../games/index.ts';
import { laidSet } from '../../games/ten-pennies/set.ts';
import { positionsOf } from '../testing/games.ts';
import { idOf, puzzleFileText } from './mining/store.ts';
import { judge, openPuzzles, viewAfter } from './puzzle.ts';

/** Seat 0 is down and on turn in the first round, beside sets of 4s and 9s. */
function turnWith(hand, { rules = {}, buysLeft = [10, 10] } = {}) {
  const game = findGame('ten-pennies');
  const state = game.start(2, game.resolveRules(2, rules));
  const { board } = state;
  state.hands[0] = parseCards(hand);
  board.sets = ['4C 4D 4H', '9C 9D JK'].map((cards) => laidSet(0, parseCards(cards), board.terms));
  Object.assign(board, { due: null, dealer: 1, toMove: 0, turn: 0, phase: 'play', down: [true, false], buysLeft });
  Object.assign(board, { handSizes: [state.hands[0].length, 11], upcard: 0, discards: [0], stockSize: 20 });
  return makeView(game, state, 0);
}

describe('going out', () => {
  const HAND = '4S 9H KC KD JK';
  const puzzle = { theme: 'go-out', answers: [], view: turnWith(HAND) };

  it('is right in any order, with or without a last discard, and unfinished until then', () => {
    for (const moves of [
      ['meld KC KD JK', 'layoff 1 4S', 'discard 9H'],
      ['layoff 2 9H', 'layoff 1 4S', 'meld jk kd kc'],
    ]) {
      const verdicts = [0, 1, 2, 3].map((count) => judge(puzzle, moves.slice(0, count)));
      expect(verdicts).toEqual(['unfinished', 'unfinished', 'unfinished', 'right']);
    }
  });

  it('gives nothing away until the discard, however the offer then goes round', () => {
    expect(judge(puzzle, ['layoff 1 JK'])).toBe('unfinished');
    for (const table of [{}, { buysLeft: [0, 0] }, { buysLeft: [1, 0], rules: { buyOwnDiscard: true } }]) {
      expect(judge({ ...puzzle, view: turnWith(HAND, table) }, ['layoff 1 JK', 'discard KC'])).toBe('wrong');
    }
  });

  it('shows the turn so far, and leaves the puzzle as it was', () => {
    const view = viewAfter(puzzle.view, ['layoff 1 4S']);
    expect(view).toMatchObject({ hand: ['9H', 'KC', 'KD', 'JK'], handSizes: [4, 11], moves: ['0 layoff 1 4S'] });
    expect(view.sets[0]).toEqual(['4C', '4D', '4H', '4S']);
    expect(puzzle.view).toEqual(turnWith(HAND));
  });

  it('refuses what the rules refuse, with their reason', () => {
    expect(() => judge(puzzle, ['layoff 2 JK'])).toThrow('at most one wild');
    expect(() => judge(puzzle, ['discard KC', 'discard KD'])).toThrow("seat 1's move");
    expect(() => judge(puzzle, ['fold'])).toThrow('not a move');
  });
});

it('accepts each answer of a one-move puzzle, however it is written, and no other move', () => {
  const puzzle = { view: turnWith('KC KD 3S'), answers: ['discard KC', 'discard KD'] };
  const verdicts = ['discard KC', 'Discard k♦', 'discard 3S'].map((move) => judge(puzzle, [move]));
  expect(verdicts).toEqual(['right', 'right', 'wrong']);
  expect(() => judge(puzzle, ['discard QH'])).toThrow("You don't have");
});

it.each(['sixes', 'ten-pennies'])('opens a stored position of %s as the view that it was', (id) => {
  const game = findGame(id);
  const puzzles = positionsOf({ id, players: 4 })
    .filter((_, place) => place % 40 === 0)
    .map((state) => ({ view: makeView(game, state, state.board.toMove), answers: ['any'] }));
  expect(openPuzzles(JSON.parse(puzzleFileText(game, puzzles)))).toEqual(puzzles);
});

it('makes an id from the position alone', () => {
  const view = turnWith('KC KD 3S');
  expect(idOf(view)).toBe('3392e80935');
  expect(idOf({ ...turnWith('3S KD KC'), someLaterField: 1 })).toBe(idOf(view));
  expect(idOf(turnWith('KC KD 3H'))).not.toBe(idOf(view));
});
