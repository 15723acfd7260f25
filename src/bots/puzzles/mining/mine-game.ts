// Plays one game between bots, and looks for a puzzle in it.
import { type State, sightOf } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { makeView } from '../../../core/view.ts';
import { findGame, type GameId, type GameView } from '../../../games/index.ts';
import { findBot } from '../../index.ts';
import { puzzleSettingsOf } from '../games.ts';
import type { Grade } from '../puzzle.ts';
import { type Find, findBySearch, findExact } from './examine.ts';

/** One game's work, as JSON, so that it can be sent to a thread. */
export interface Task {
  readonly game: GameId;
  readonly seed: string;
  /** Which game of the mining this is, from 0. */
  readonly number: number;
  /** By kind: the grades that there is still room for. A kind that is complete is left out. */
  readonly wanted: Readonly<Record<string, readonly Grade[]>>;
}

/** `expert` does not play, so a mining meets the same positions, with the same ids, however `expert` changes. */
const PLAYERS = ['strong', 'casual', 'strong'];
const MOST_SEARCHES = 12;

export function mineGame({ game: id, seed, number, wanted }: Task): Find | null {
  const game = findGame(id);
  const { tables, kindsAt, exactAnswer } = puzzleSettingsOf(game);
  const players = tables[number % tables.length];
  const random = seededRandom('mining', seed, number);
  const isWanted = (kind: string, grade: Grade): boolean => wanted[kind]?.includes(grade) ?? false;
  const viewOf = (state: State): GameView =>
    makeView(game, { ...state, board: { ...state.board, lastRound: null } }, state.board.toMove) as GameView;

  const match = new Match(game, game.start(players, game.resolveRules(players, {})), `${seed}/${number}`, null);
  const { state } = match;
  const positions: State[] = [];
  for (let seat = state.board.toMove; seat !== null; seat = state.board.toMove) {
    const sight = sightOf(state, seat);
    const exact = exactAnswer?.(sight);
    const found = exact && exact.kind in wanted && findExact(viewOf(state), isWanted);
    if (found) return found;
    if (kindsAt(sight).some((kind) => kind in wanted)) positions.push(game.clone(state));
    match.play(findBot(game, PLAYERS[(number + seat) % PLAYERS.length])(sight, random));
  }
  for (const position of shuffle(positions, random).slice(0, MOST_SEARCHES)) {
    const found = findBySearch(viewOf(position), isWanted);
    if (found) return found;
  }
  return null;
}
