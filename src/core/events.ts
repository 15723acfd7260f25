// What the engine says has happened. Events are JSON, with cards in notation. They follow from the log, and are never stored.

import type { Board, BoardView, RoundView } from './board.ts';
import { type Card, makeCard } from './card.ts';

/** Everyone may see all of an event but its `secret`, which is for `seat` alone. */
export interface BaseEvent {
  readonly type: string;
  readonly seat?: number;
  readonly secret?: { readonly cards: readonly string[] };
}

/** What a finished round leaves on the table. Its moves are in the next view's `lastRound`. */
export type FinalBoard<View extends BoardView> = Omit<View, 'rules' | 'moves' | 'roundScores' | 'lastRound'>;

export type LedgerEvent =
  | {
      readonly type: 'paid';
      readonly seat: number;
      readonly amount: number;
      readonly reason: 'move' | 'cards-left' | 'ante';
    }
  | { readonly type: 'won'; readonly seat: number; readonly amount: number };

/** The events that every game has. `Terms` is what a game adds about the round that begins. */
export type CommonEvent<View extends BoardView = BoardView, Terms = object> =
  | LedgerEvent
  | ({ readonly type: 'round-began'; readonly round: number; readonly dealer: number } & Terms)
  /** A seat's starting hand. */
  | { readonly type: 'dealt'; readonly seat: number; readonly count: number; readonly secret?: BaseEvent['secret'] }
  | RoundEnded<View>;

export interface RoundEnded<View extends BoardView = BoardView>
  extends Pick<RoundView, 'round' | 'out' | 'hands' | 'scored' | 'paid'> {
  readonly type: 'round-ended';
  readonly board: FinalBoard<View>;
}

/** Hears of each event as it happens, secret and all. A search passes none, and then no event is made. */
export type Report<Event = BaseEvent> = (event: Event) => void;

/** The event as a seat, or a spectator, may see it. */
export function eventFor<Event extends BaseEvent>(event: Event, seat: number | null): Event {
  if (event.secret === undefined || event.seat === seat) return event;
  const { secret: _, ...open } = event;
  return open as Event;
}

export function reportDeal<View extends BoardView, Terms extends object>(
  { round, dealer }: Board,
  terms: Terms,
  hands: readonly (readonly Card[])[],
  report: Report<CommonEvent<View, Terms>>,
): void {
  report({ type: 'round-began', round, dealer: dealer as number, ...terms });
  for (const [seat, cards] of hands.entries()) {
    report({ type: 'dealt', seat, count: cards.length, secret: { cards: cards.map(makeCard) } });
  }
}

export function roundEnded<Ended extends Board, View extends BoardView>(
  ended: Ended,
  makeBoard: (board: Ended) => View,
): RoundEnded<View> {
  // Listing every earlier round's scores would make a long game take quadratic time.
  const view = makeBoard({ ...ended, roundScores: null });
  const { rules: _rules, moves: _moves, roundScores: _scores, lastRound, ...board } = view;
  const { round, out, hands, scored, paid } = lastRound as RoundView;
  return { type: 'round-ended', round, out, hands, scored, paid, board };
}
