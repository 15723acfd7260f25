// What every game needs to turn a caller's view into whole games. Unlike a sight, such a view may be wrong in any way.
import * as v from 'valibot';
import type { Board } from '../core/board.ts';
import { inPackOrder } from '../core/card.ts';
import { eachSeat, type Game, type GameTypes, type Sight, type State } from '../core/game.ts';
import { isObject } from '../core/is-object.ts';
import type { Random } from '../core/random.ts';
import { Refused, refusal } from '../core/refusal.ts';

/** Draws the hidden cards. The result depends on `random` alone, and may share its parts with other results. */
export type Deals<T extends GameTypes> = (random: Random) => State<T>;

export interface ViewSampler<T extends GameTypes = GameTypes> {
  /** The shapes of the view's fields, where they add to the common ones or narrow them. */
  fields(shapes: Shapes, rules: T['rules']): v.ObjectEntries;
  /** Deals that fit all that the seat could know, with no guess at how others play. Throws `Refused` if none does. */
  dealsFor(sight: Sight<T>): Deals<T>;
}

export function refuseView(fault: string, field?: string): never {
  throw new Refused(refusal('bad-view', `This is not a view of a game: ${fault}`, field ? { field } : {}));
}

export const refuseField = (field: string): never => refuseView(`"${field}" does not fit the rest of it`, field);

/** The parts that views at a table of this size are made of. */
export function shapesFor(players: number) {
  const whole = v.pipe(v.number(), v.safeInteger());
  const count = v.pipe(whole, v.minValue(0));
  return {
    whole,
    count,
    round: v.pipe(whole, v.minValue(1)),
    seat: v.pipe(count, v.maxValue(players - 1)),
    cards: v.array(v.string()),
    moves: v.array(v.pipe(v.string(), v.regex(new RegExp(`^(restock$|[0-${players - 1}] )`)))),
    bySeat: <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.length(players)),
  };
}

export type Shapes = ReturnType<typeof shapesFor>;

/** Whether `given` has all that `known` has. It may have more fields, but no more items. */
export function agrees(known: unknown, given: unknown): boolean {
  if (Array.isArray(known)) {
    if (!Array.isArray(given) || known.length !== given.length) return false;
    for (let place = 0; place < known.length; place++) {
      if (known[place] !== given[place] && !agrees(known[place], given[place])) return false;
    }
    return true;
  }
  if (!isObject(known) || !isObject(given)) return known === given;
  for (const key in known) if (known[key] !== given[key] && !agrees(known[key], given[key])) return false;
  return true;
}

/** Refuses a view whose table is not this board's. */
export function requireTable<T extends GameTypes>(game: Game<T>, board: T['board'], table: T['view']): void {
  const made = game.makeBoard(board);
  for (const field in made) if (!agrees(made[field], table[field])) refuseField(field);
}

/** Before the first deal and after a round's end, nothing is hidden. This gives null while a round is on the table. */
export function dealsOutsideRound<T extends GameTypes>(game: Game<T>, sight: Sight<T>): Deals<T> | null {
  const { board, seat, hand } = sight;
  const { rounds, round, due, over, lastRound } = board;
  if (rounds !== (lastRound?.round ?? 0)) refuseField('roundScores');
  if (round !== rounds && round !== rounds + 1) refuseField('round');
  if (board.dealer === null && due !== 'cut') refuseField('dealer');
  if (round > rounds && (rounds > 0 || (due !== 'cut' && due !== 'deck'))) return null;

  if (board.toMove !== null) refuseField('toMove');
  if (over ? due !== null : rounds > 0 && due !== 'deck') refuseField('due');
  const hands = lastRound?.hands ?? eachSeat(board.players, []);
  if (hands.some((cards, holder) => cards.length !== board.handSizes[holder])) refuseField('handSizes');
  if (seat >= 0 && !agrees(inPackOrder(hands[seat]), inPackOrder(game.cardsIn(hand)))) refuseField('hand');
  const state = {
    board,
    hands: hands.map((cards, holder) => (holder === seat ? hand : game.handOf(cards))),
    stock: [],
  };
  return () => state;
}

/** A copy of the table that waits for this round's deck again. The game must give back what each seat has paid. */
export function beforeDeal<T extends GameTypes>(game: Game<T>, board: T['board']): State<T> {
  const state = game.clone({ board, hands: board.paid.map(() => game.handOf([])), stock: [] });
  const undone: Partial<Board> = {
    pot: board.paid.reduce((pot, paid) => pot - paid, board.pot),
    paid: eachSeat(board.players, 0),
    over: false,
    winners: [],
    due: 'deck',
  };
  Object.assign(state.board, undone);
  return state;
}
