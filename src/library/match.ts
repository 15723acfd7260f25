import { type State, sightOf } from '../core/game.ts';
import type { Match as EngineMatch } from '../core/match.ts';
import type { GameRecord } from '../core/record.ts';
import { quote, type Refusal, Refused, refusal } from '../core/refusal.ts';
import { makeView } from '../core/view.ts';
import type { AnyGame, GameId, GameView } from '../games/index.ts';
import { type Result, resultOf } from '../games/result.ts';
import { copyOf, withCopiedParts } from './copy.ts';

/** A game in progress. It cuts, deals and draws by itself, so until it is over some seat is always to move. */
export interface Match<Id extends GameId = GameId> {
  readonly game: Id;
  readonly players: number;
  /** The seat to move, from 0; null once the game is over. */
  readonly toMove: number | null;
  readonly over: boolean;
  /** All that a seat may know, as your own copy. The default is the seat to move; null gives a spectator's view. */
  view(seat?: number | null): GameView<Id>;
  /** The moves of the seat to move. It has every move but melds, and at least one meld whenever one is possible. */
  legalMoves(): string[];
  /** Why `play` would refuse this move, or null if it would not. */
  check(move: string): Refusal | null;
  /**
   * Plays a move, such as `play 6D` or `discard 9S`, for the seat to move.
   * @throws {Refused} having changed nothing.
   */
  play(move: string): void;
  /** The scores so far, and the winners once it is over. */
  result(): Result;
  /**
   * The game so far, as your own copy, ready for `JSON.stringify`. It shows every hand, and the stock.
   * @throws {Refused} for a match from `sampleGame`, which has none.
   */
  record(): GameRecord;
  /** An independent match that plays on in the same way, later deals included. It is as quick late in a game as early. */
  clone(): Match<Id>;
}

type Turn = Pick<Match, 'toMove' | 'over'>;

const TURN = Symbol();

interface HasTurn {
  [TURN](): Turn;
}

// All matches share these getters. With getters of its own, V8 stores a match as a dictionary, which halves a search's speed.
const TO_MOVE = {
  enumerable: true,
  configurable: true,
  get(this: HasTurn) {
    return this[TURN]().toMove;
  },
};
const OVER = {
  ...TO_MOVE,
  get(this: HasTurn) {
    return this[TURN]().over;
  },
};

/** A caller's own copy of a seat's view. Throws `Refused`. */
export function viewOf(game: AnyGame, state: State, seat: number | null): GameView {
  const { players } = state.board;
  if (seat !== null && !(Number.isInteger(seat) && seat >= 0 && seat < players)) {
    throw new Refused(refusal('bad-seat', `There is no seat ${quote(seat)}: seats are 0 to ${players - 1}`));
  }
  return withCopiedParts(makeView(game, state, seat)) as GameView;
}

/** Wraps the engine's match for callers: moves are text, views are JSON, and nothing is shared with the engine. */
export function publicMatch<Id extends GameId>(match: EngineMatch, names?: readonly string[]): Match<Id> {
  const game = match.game as AnyGame;
  const { state } = match;
  const { board } = state;
  function read(move: unknown): unknown {
    if (typeof move !== 'string') throw new Refused(refusal('bad-move', `A move is text, not ${quote(move)}`));
    try {
      return match.read(move);
    } catch (error) {
      // The details may hold one of the rules' own lists.
      throw error instanceof Refused ? new Refused(refusal(error.code, error.message, copyOf(error.details))) : error;
    }
  }
  const members: Omit<Match<Id>, keyof Turn> & HasTurn = {
    game: game.id as Id,
    players: board.players,
    [TURN]: () => board,
    view: (seat = board.toMove) => viewOf(game, state, seat) as GameView<Id>,
    legalMoves: () => (board.toMove === null ? [] : game.legalMoves(sightOf(state, board.toMove)).map(game.makeMove)),
    check(move) {
      try {
        read(move);
        return null;
      } catch (error) {
        if (error instanceof Refused) return refusal(error.code, error.message, error.details);
        throw error;
      }
    },
    play: (move) => match.play(read(move)),
    result: () => resultOf(game, board),
    record: () => copyOf(match.record(names)),
    clone: () => publicMatch(match.clone(), names),
  };
  return Object.defineProperty(Object.defineProperty(members, 'toMove', TO_MOVE), 'over', OVER) as typeof members &
    Turn;
}
