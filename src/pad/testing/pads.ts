import { RANKS, rankOf } from '../../core/card.ts';
import { applyEntry, drawChance } from '../../core/entry.ts';
import { sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { findGame } from '../../games/index.ts';
import { PASS } from '../../games/sixes/move.ts';
import '../games/index.ts';

const NAMES = ['Amina', 'José', 'Әлия', 'Warsame', 'Grandma Rose', 'Tom', 'Mei', 'Nurlan'];

export const padOf = (game, players, entries = [], rules = {}) => ({
  id: 'kitchen',
  started: '2026-01-02T18:30:00.000Z',
  game,
  names: NAMES.slice(0, players),
  rules: findGame(game).resolveRules(players, rules),
  firstDealer: 0,
  entries,
  drafts: [],
});

export const buy = (seat) => ({ kind: 'buy', seat });
export const pass = (seat) => ({ kind: 'pass', seat });
export const lead = (seat) => ({ kind: 'lead', seat });
export const out = (seat) => ({ kind: 'out', seat });
/** Each hand is its ranks, like "K K 3". */
export const hands = (...texts) => ({ kind: 'hands', hands: texts.map((text) => (text ? text.split(' ') : [])) });

/** What someone with a pad would enter on seeing this move. */
function entriesFor(game, table, seat, move, roundsBefore) {
  const ended = table.rounds > roundsBefore;
  if (game.id === 'sixes') {
    if (seat === null) return [];
    if (move === PASS) return [pass(seat)];
    if (ended) return [{ ...out(seat), left: table.handSizes.slice() }];
    return move === table.layout.lead ? [lead(seat)] : [];
  }
  const left = ended && table.lastRound.hands.map((hand) => hand.map((card) => RANKS[rankOf(card)]));
  return [...(move?.kind === 'buy' ? [buy(seat)] : []), ...(ended ? [{ kind: 'hands', hands: left }] : [])];
}

/** Plays a game in the engine and keeps a pad beside it. `watch` sees both after each entry, and the board once any deal that is due has been made. */
export function simulate(id, players, rules, seed, watch = (_pad, _table, _dealt) => {}) {
  const game = findGame(id);
  const random = seededRandom(seed);
  const pad = padOf(id, players, [], rules);
  const state = game.start(players, pad.rules);
  const { board } = state;
  while (!board.over) {
    const { toMove: seat, rounds } = board;
    let move = null;
    if (seat === null) applyEntry(game, state, drawChance(game, board, random));
    else {
      const moves = game.legalMoves(sightOf(state, seat));
      const eager = ['meld', 'layoff'].includes(moves[0].kind);
      const thrifty = moves[0].kind === 'buy' && random.below(4) > 0;
      move = moves[eager ? 0 : thrifty ? 1 : random.below(moves.length)];
      game.apply(state, move);
    }
    if (board.rounds === 0 && board.dealer !== null) pad.firstDealer = board.dealer;
    const entries = entriesFor(game, board, seat, move, rounds);
    pad.entries.push(...entries);
    if (entries.length === 0) continue;
    const dealt = game.clone(state);
    if (board.due === 'deck') applyEntry(game, dealt, drawChance(game, board, seededRandom(seed)));
    watch(pad, board, dealt.board);
  }
  return pad;
}
