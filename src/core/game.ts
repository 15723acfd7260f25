import type { Board, BoardView, ChanceKind, Ledger, RoundResult } from './board.ts';
import type { Card } from './card.ts';
import type { BaseEvent, Report } from './events.ts';
import type { HouseRules, Preset } from './house-rules.ts';
import { extend } from './linked-list.ts';
import type { Refusal } from './refusal.ts';

/** A shuffle that a game waits for: the top `count` cards of `pool` once shuffled. `pool` is in pack order. */
export interface Chance {
  readonly kind: ChanceKind;
  readonly pool: readonly Card[];
  readonly count: number;
}

/** The types that differ from game to game. */
export interface GameTypes {
  rules: object;
  board: Board;
  hand: unknown;
  move: unknown;
  view: BoardView;
  event: BaseEvent;
}

/** A whole game, split by who may see what. The stock's top card is its last. */
export interface State<T extends GameTypes = GameTypes> {
  readonly board: T['board'];
  readonly hands: T['hand'][];
  stock: Card[];
}

/** All that one seat may know: the engine's form of a view. It is borrowed from the state, so only read it. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly board: T['board'];
  readonly seat: number;
  readonly hand: T['hand'];
}

/** A question that goes round the table until someone accepts. A room asks everyone at once. */
export interface Offers<T extends GameTypes = GameTypes> {
  readonly accept: T['move'];
  readonly decline: T['move'];
  /** The seats that the open offer has yet to reach, in order, `toMove` first. Empty when there is no offer. */
  reach(board: T['board']): number[];
  /** The player whose turn it is. */
  turn(board: T['board']): number;
  /** The card on offer. */
  card(board: T['board']): Card;
  /** Whether the offer is of any likely use to this seat, for people who would rather not be asked otherwise. */
  concerns(sight: Sight<T>): boolean;
  /** The narrower question of whether a sensible player might accept it. */
  mightAccept(sight: Sight<T>): boolean;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number; readonly usual: number };
  readonly houseRules: HouseRules;
  readonly presets: readonly Preset[];
  readonly offers?: Offers<T>;

  /** Checks the player count and house rules, and fills in every default. Throws `Refused`. */
  resolveRules(players: number, given: unknown): T['rules'];
  start(players: number, rules: T['rules']): State<T>;
  clone(state: State<T>): State<T>;

  /** Call it only when `board.due` is set. */
  chance(board: T['board']): Chance;
  /** Applies the cut, deck or restock that is due, without checking the cards. */
  applyChance(state: State<T>, cards: readonly Card[], report?: Report<T['event']>): void;

  /** Why the seat in `toMove` may not make this move, or null. It sees one hand, so a refusal cannot reveal a secret. */
  check(sight: Sight<T>, move: T['move']): Refusal | null;
  /** The moves of the seat in `toMove`. Only some of the possible melds are listed, so validate with `check`. */
  legalMoves(sight: Sight<T>): T['move'][];
  /** Plays a move for `toMove`, in place, trusting that `check` allows it. `report` hears what it does. */
  apply(state: State<T>, move: T['move'], report?: Report<T['event']>): void;
  /** Who would win if the game ended now. */
  leaders(board: T['board']): number[];
  /** Pays out whatever the leaders win when people stop before the end. The rules have not ended it, so `over` stays false. */
  endEarly(board: T['board'], report?: Report<T['event']>): void;

  /** Throws `Refused`. */
  parseMove(text: string): T['move'];
  makeMove(move: T['move']): string;
  cardsIn(hand: T['hand']): Card[];
  handOf(cards: readonly Card[]): T['hand'];
  /** The table as JSON. Parts that rarely change are shared between calls. */
  makeBoard(board: T['board']): T['view'];
  parseBoard(view: T['view']): T['board'];
}

export const sightOf = <T extends GameTypes>(state: State<T>, seat: number): Sight<T> => ({
  board: state.board,
  seat,
  hand: state.hands[seat],
});

export const leftOf = (seat: number, players: number): number => (seat + 1 === players ? 0 : seat + 1);

/** The seats whose score is `score`. */
export const seatsWith = (scores: readonly number[], score: number): number[] =>
  scores.flatMap((value, seat) => (value === score ? [seat] : []));

export const eachSeat = <Value>(players: number, value: Value): Value[] => {
  const values: Value[] = [];
  for (let seat = 0; seat < players; seat++) values.push(value);
  return values;
};

/** `score` is what each seat starts with. */
export const newLedger = <Rules>(players: number, rules: Rules, score: number): Ledger<Rules> => ({
  players,
  rules,
  scores: eachSeat(players, score),
  pot: 0,
  paid: eachSeat(players, 0),
  rounds: 0,
  roundScores: null,
  over: false,
  winners: [],
});

/** Counts a round whose scores are in, and returns what each seat paid during it. */
export function closeRound(ledger: Ledger<unknown>): number[] {
  const { paid } = ledger;
  ledger.paid = eachSeat(ledger.players, 0);
  ledger.rounds++;
  ledger.roundScores = extend(ledger.roundScores, ledger.scores.slice());
  return paid;
}

/** Shows a settled round as `lastRound`, and waits for the next deck unless the game is over. */
export function showRound(board: Board, result: Omit<RoundResult<unknown>, 'round' | 'dealer' | 'steps'>): void {
  const { round, dealer, steps } = board;
  const { hands, laid, out, scored, paid } = result;
  board.lastRound = { round, dealer: dealer as number, steps, hands, laid, out, scored, paid };
  board.toMove = null;
  board.due = board.over ? null : 'deck';
}
