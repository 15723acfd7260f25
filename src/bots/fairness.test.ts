import { describe, expect, it } from 'vitest';
import { sightOf } from '../core/game.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { replay } from '../core/record.ts';
import { makeView } from '../core/view.ts';
import { findGame } from '../games/index.ts';
import { hint } from './hint.ts';
import { findBot, think } from './index.ts';
import { playGame, positionsOf, spread } from './testing/games.ts';

const LEVELS = ['random', 'casual', 'strong', 'expert:60'];

/** The same table and hand, with every other card moved. */
function redeal(game, state, seat) {
  const others = state.hands.map((hand, other) => (other === seat ? [] : game.cardsIn(hand)));
  const hidden = shuffle([...others.flat(), ...state.stock], seededRandom('redeal'));
  const hands = state.hands.map((hand, other) =>
    other === seat ? hand : game.handOf(hidden.splice(0, others[other].length)),
  );
  return { table: game.clone(state).table, hands, stock: hidden };
}

const restocked = (table) => table.restocksLeft < table.rules.restocks;

describe.each([
  ['sixes', 'the first round', 5, ({ table }) => table.round === 1],
  ['sixes', 'later rounds', 4, ({ table }) => table.round > 1],
  ['ten-pennies', 'offers', 3, ({ table }) => table.phase === 'offer'],
  ['ten-pennies', 'turns before the contract', 4, ({ table }) => table.phase === 'play' && !table.down[table.toMove]],
  ['ten-pennies', 'turns after it', 4, ({ table }) => table.phase === 'play' && table.down[table.toMove]],
  ['ten-pennies', 'play after a restock', 2, ({ table }) => restocked(table)],
])('%s, %s', (id, _, players, wanted) => {
  const game = findGame(id);
  const states = spread(positionsOf({ id, players }, wanted), 25);

  it('the view, seed and budget decide the move, whatever is hidden and whatever was asked before', () => {
    expect(states.length).toBeGreaterThan(10);
    for (const bot of LEVELS) {
      const fromState = (state) =>
        game.makeMove(findBot(game, bot)(sightOf(state, state.table.toMove), seededRandom('s')));
      const fromJson = (state) =>
        think({ bot, view: JSON.parse(JSON.stringify(makeView(game, state, state.table.toMove))), seed: 's' });
      const moves = states.map(fromState);
      const redealt = states.map((state) => redeal(game, state, state.table.toMove));
      expect(redealt.toReversed().map(fromState).reverse()).toEqual(moves);
      expect(redealt.map(fromJson)).toEqual(moves);
    }
  });

  it('so they do the hint', () => {
    const hintAt = (state) => hint({ view: makeView(game, state, state.table.toMove), seed: 's', effort: 0.05 });
    const redealt = states.map((state) => redeal(game, state, state.table.toMove));
    expect(redealt.toReversed().map(hintAt).reverse()).toEqual(states.map(hintAt));
  });

  it('thinking changes nothing', () => {
    for (const state of states) {
      const before = JSON.stringify([game.makeTable(state.table), state.hands, state.stock]);
      for (const bot of LEVELS) findBot(game, bot)(sightOf(state, state.table.toMove), seededRandom('s'));
      expect(JSON.stringify([game.makeTable(state.table), state.hands, state.stock])).toBe(before);
    }
  });
});

describe('no teaming up', () => {
  const rotate = (cards) => [cards.at(-1), ...cards.slice(0, -1)];

  /** The same game with everyone one seat to the left. */
  function moveRound(record, rotated) {
    const log = record.log.map((entry) => {
      const [first, ...rest] = entry.split(' ');
      if (first === rotated) return [first, ...rotate(rest)].join(' ');
      return /^\d/.test(first) ? [(Number(first) + 1) % record.players, ...rest].join(' ') : entry;
    });
    return { ...record, log };
  }

  function choicesIn(game, record, bot) {
    const moves = [];
    replay(game, record, {
      before: (entry, state) =>
        'seat' in entry && moves.push(game.makeMove(bot(sightOf(state, entry.seat), seededRandom('s')))),
    });
    return moves;
  }

  // A view does not say who is a person, so the only way to pick on one would be by seat, such as the host's.
  it.each([
    ['sixes', { chips: 1 }, 'deck'],
    ['ten-pennies', { contracts: [[4, 4]] }, 'cut'],
  ])('%s bots treat every seat alike', (id, rules, rotated) => {
    const game = findGame(id);
    const { record } = playGame({ id, players: 4, rules, seed: 1 });
    for (const level of ['casual', 'strong', 'expert']) {
      const bot = findBot(game, level, 0);
      expect(choicesIn(game, moveRound(record, rotated), bot)).toEqual(choicesIn(game, record, bot));
    }
  });
});
