// A puzzle, how it is stored, and how an answer is judged. This file loads no bot.
import { enter } from '../../core/entry.ts';
import type { Report } from '../../core/events.ts';
import type { State } from '../../core/game.ts';
import { makeView, parseView } from '../../core/view.ts';
import { type AnyGame, findGame, type GameId, type GameView } from '../../games/index.ts';

export type Theme =
  /** Lay every card this turn. It takes several moves; every other theme takes one. */
  | 'go-out'
  /** Which card to throw, and which to hold back. */
  | 'discard'
  /** Whether to spend a penny on the card on offer. */
  | 'penny'
  /** Whether to open a suit, and which. */
  | 'open-suit'
  /** Which card opens the way to one's own cards. */
  | 'open-way'
  /** Which card to hold back, so that the others stay stuck. */
  | 'hold-back'
  /** The order in which to play one's last few cards. */
  | 'last-cards';

/** Easiest first. A puzzle's grade is the weakest bot that finds its answer. */
export const GRADES = ['casual', 'strong', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

/** Moves are in notation. */
export interface Puzzle {
  /** Made from the position, so it is the same in every mining that finds it. */
  readonly id: string;
  readonly theme: Theme;
  readonly grade: Grade;
  /** The view of the seat to move, with this round's moves. It has no `lastRound`. */
  readonly view: GameView;
  /** The moves to show as the answer: the best one, or for `go-out` one way to do it. */
  readonly solution: readonly string[];
  /** Every accepted move, best first. It is empty for `go-out`, where any way of going out is right. */
  readonly answers: readonly string[];
  /** The most tempting wrong move in `view`. For `go-out`, there is no way out after it. */
  readonly tempting: string;
}

export interface StoredPuzzle extends Omit<Puzzle, 'view'> {
  readonly players: number;
  /** The fields of the view that differ from those of `startingView`, except for `moves`. */
  readonly changes: object;
  /** Places in the file's `entries`. */
  readonly moves: readonly number[];
}

/** One game's puzzles. The file is built into the page that reads it, so it needs no version. */
export interface PuzzleFile {
  readonly game: GameId;
  /** Each log entry that the puzzles' histories use, once. */
  readonly entries: readonly string[];
  readonly puzzles: readonly StoredPuzzle[];
}

/** A spectator's view before the first deal, under the standard rules. */
export const startingView = (game: AnyGame, players: number): GameView =>
  makeView(game, game.start(players, game.resolveRules(players, {})), null) as GameView;

export function openPuzzles({ game, entries, puzzles }: PuzzleFile): Puzzle[] {
  return puzzles.map(({ players, changes, moves, ...puzzle }) => ({
    ...puzzle,
    view: { ...startingView(findGame(game), players), ...changes, moves: moves.map((place) => entries[place]) },
  }));
}

/** The other hands and the stock are empty, since nothing within the seat's turn depends on them. */
function stateAfter(game: AnyGame, view: GameView, moves: readonly string[], report?: Report): State {
  const { board, seat, hand } = parseView(game, view);
  const state = { board, hands: board.handSizes.map((_, each) => (each === seat ? hand : game.handOf([]))), stock: [] };
  for (const move of moves) enter(game, state, { seat, move: game.parseMove(move) }, report);
  return state;
}

/** The seat's view part of the way through its turn, after moves that are `unfinished`. Throws `Refused`. */
export function viewAfter(view: GameView, moves: readonly string[], report?: Report): GameView {
  const game = findGame(view.game);
  return makeView(game, stateAfter(game, view, moves, report), view.seat) as GameView;
}

export type Verdict = 'right' | 'wrong' | 'unfinished';

/** Judges all the moves that the player has made so far. Throws `Refused` if the rules do not allow them. */
export function judge(
  { view, theme, answers }: Pick<Puzzle, 'view' | 'answers'> & { readonly theme?: Theme },
  moves: readonly string[],
): Verdict {
  if (moves.length === 0) return 'unfinished';
  const game = findGame(view.game);
  const { board } = stateAfter(game, view, moves);
  if (theme !== 'go-out') return answers.includes(game.makeMove(game.parseMove(moves[0]))) ? 'right' : 'wrong';
  if (board.handSizes[view.seat as number] === 0) return 'right';
  return board.toMove === view.seat && !game.offers?.reach(board).length ? 'unfinished' : 'wrong';
}
