import { drawChance, type Entry, enter, makeEntry } from '../../core/entry.ts';
import { type State, sightOf } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import { type AnyGame, findGame } from '../../games/index.ts';
import type { Bot } from '../bot.ts';
import { findBot } from '../index.ts';

interface Table {
  readonly id: string;
  readonly players: number;
  readonly rules?: object;
  readonly bots?: readonly (string | Bot)[];
  readonly seed?: string | number;
  readonly onPosition?: (state: State, game: AnyGame) => unknown;
}

/** Plays a game with every entry checked, seating `bots` in turn. `onPosition` sees the state before each move. */
export function playGame({ id, players, rules = {}, bots = ['casual', 'strong'], seed = 0, onPosition }: Table) {
  const game = findGame(id);
  const state = game.start(players, game.resolveRules(players, rules));
  const seated = state.hands
    .map((_, seat) => bots[seat % bots.length])
    .map((bot) => (typeof bot === 'string' ? findBot(game, bot) : bot));
  const random = seededRandom('bots', seed);
  const { board } = state;
  const log: string[] = [];
  while (!board.over) {
    const seat = board.toMove;
    if (seat !== null) onPosition?.(state, game);
    const entry: Entry<unknown> =
      seat === null
        ? drawChance(game, board, seededRandom('chance', seed, board.rounds, board.due === 'deck' ? 0 : log.length))
        : { seat, move: seated[seat](sightOf(state, seat), random) };
    enter(game, state, entry);
    log.push(makeEntry(game, entry));
  }
  return { board, record: { game: id, players, rules, log } };
}
