// Games with chosen hands, written in notation.
import { checkEntry, enter, parseEntry } from '../../core/entry.ts';
import { sightOf } from '../../core/game.ts';
import { makeView } from '../../core/view.ts';
import { findGame } from '../index.ts';
import { stackedDeck } from './stacked-deck.ts';

export function scenario(id, players, rules) {
  const game = findGame(id);
  const state = game.start(players, game.resolveRules(players, rules));
  const it = {
    game,
    state,
    log: [],
    view: (seat = null) => makeView(game, state, seat),
    legal: () => game.legalMoves(sightOf(state, state.board.toMove)).map(game.makeMove),
    refusal: (text) => checkEntry(game, state, parseEntry(game, text)),
    why: (text) => it.refusal(text)?.code ?? 'allowed',
    play(...entries) {
      for (const text of entries) enter(game, state, parseEntry(game, text));
      it.log.push(...entries);
      return it;
    },
    /** In Ten Pennies, `next` is the upcard and then the top of the stock. */
    deal(hands = [], next = '') {
      const { board } = state;
      const { pool } = game.chance(board);
      const [dealer, dealt] =
        id === 'sixes'
          ? [board.nextDealer, pool.length]
          : [(board.dealer + (board.rounds > 0 ? 1 : 0)) % players, board.rules.cardsDealt * players];
      return it.play(stackedDeck(pool, { dealer, players, dealt, hands, next }));
    },
  };
  return it;
}

/** Ten Pennies, cut so that the last seat deals and seat 0 has the first turn. */
export function tenPennies({ players = 4, rules, hands, next } = {}) {
  const cut = [...['3C', '3D', '3H', '3S', '4C', '4D', '4H'].slice(0, players - 1), 'KS'];
  return scenario('ten-pennies', players, rules)
    .play(`cut ${cut.join(' ')}`)
    .deal(hands, next);
}

/** Declines the open offer for every seat that it reaches. */
export function declineAll(it) {
  while (it.view().phase === 'offer' && it.view().toMove !== null) it.play(`${it.view().toMove} decline`);
  return it;
}
