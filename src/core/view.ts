import type { Board, BoardView, RoundResult, RoundView, Step } from './board.ts';
import { type Card, makeCard, parseCard } from './card.ts';
import type { Game, GameTypes, Sight, State } from './game.ts';
import { cachedListOf, type LinkedList, linkedListOf } from './linked-list.ts';

/** The private part of a view. A spectator has no seat and an empty hand. */
export interface SeatView {
  readonly seat: number | null;
  readonly hand: readonly string[];
}

/** All that a seat may know, as JSON. */
export type View<T extends GameTypes = GameTypes> = T['view'] & SeatView;

export const makeSeatView = <T extends GameTypes>(game: Game<T>, state: State<T>, seat: number | null): SeatView => ({
  seat,
  hand: seat === null ? [] : game.cardsIn(state.hands[seat]).map(makeCard),
});

export const makeView = <T extends GameTypes>(game: Game<T>, state: State<T>, seat: number | null): View<T> =>
  Object.assign(makeSeatView(game, state, seat), game.makeBoard(state.board));

/** The inverse of `makeView`. A spectator's sight has seat -1, which is never to move. */
export function parseView<T extends GameTypes>(game: Game<T>, view: View<T>): Sight<T> {
  return { board: game.parseBoard(view), seat: view.seat ?? -1, hand: game.handOf(view.hand.map(parseCard)) };
}

export interface Notation<Move> {
  parseMove(text: string): Move;
  makeMove(move: Move): string;
}

export interface CommonBoardText<Move> {
  make<Rules>(board: Board<Rules, Move>): Omit<BoardView<Rules>, 'game'>;
  parse<Rules>(view: BoardView<Rules>): Board<Rules, Move>;
}

const makeGroups = (groups: readonly (readonly Card[])[]): string[][] => groups.map((cards) => cards.map(makeCard));
const parseGroups = (groups: readonly (readonly string[])[]): Card[][] => groups.map((cards) => cards.map(parseCard));
const listScores = cachedListOf((scores: readonly number[]) => scores);

/** A copy of the fields that the engine and a view hold in the same form. */
const sharedFields = <Rules>(from: Board<Rules> | BoardView<Rules>) => ({
  players: from.players,
  rules: from.rules,
  toMove: from.toMove,
  due: from.due,
  pot: from.pot,
  scores: from.scores.slice(),
  paid: from.paid.slice(),
  over: from.over,
  winners: from.winners,
  dealer: from.dealer,
  round: from.round,
  handSizes: from.handSizes.slice(),
});

/** Converts, in both directions, the fields that every game's board has. */
export function commonBoardText<Move>({ parseMove, makeMove }: Notation<Move>): CommonBoardText<Move> {
  const makeSteps = cachedListOf((step: Step<Move>) =>
    step === 'restock' ? step : `${step.seat} ${makeMove(step.move)}`,
  );
  const parseStep = (entry: string): Step<Move> =>
    entry === 'restock'
      ? entry
      : { seat: Number.parseInt(entry, 10), move: parseMove(entry.slice(entry.indexOf(' ') + 1)) };
  const parseSteps = (moves: readonly string[]): LinkedList<Step<Move>> => linkedListOf(moves.map(parseStep));

  const roundViews = new WeakMap<RoundResult<Move>, RoundView>();
  function makeRound(result: RoundResult<Move>): RoundView {
    let view = roundViews.get(result);
    if (!view) {
      const { steps, hands, laid, ...rest } = result;
      view = { ...rest, moves: makeSteps(steps), hands: makeGroups(hands), laid: makeGroups(laid) };
      roundViews.set(result, view);
    }
    return view;
  }
  const parseRound = ({ moves, hands, laid, ...rest }: RoundView): RoundResult<Move> => ({
    ...rest,
    steps: parseSteps(moves),
    hands: parseGroups(hands),
    laid: parseGroups(laid),
  });

  return {
    make: (board) =>
      Object.assign(sharedFields(board), {
        moves: makeSteps(board.steps),
        roundScores: listScores(board.roundScores),
        lastRound: board.lastRound && makeRound(board.lastRound),
      }),
    parse: (view) =>
      Object.assign(sharedFields(view), {
        rounds: view.roundScores.length,
        steps: parseSteps(view.moves),
        roundScores: linkedListOf(view.roundScores),
        lastRound: view.lastRound && parseRound(view.lastRound),
      }),
  };
}
