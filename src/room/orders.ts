// Keeps each seat's standing orders, and carries them out.
import { makeCard } from '../core/card.ts';
import { sightOf } from '../core/game.ts';
import type { OrderedCard, Orders } from './protocol.ts';
import { ordersAccept, ordersLeft, readOrders } from './standing-orders.ts';
import { liveGame, type RoomState, roundOf, statusOf } from './state.ts';
import { refuse, type Transaction } from './transaction.ts';

const NONE: readonly OrderedCard[] = [];

export const boughtByOrder = ({ started }: RoomState, seat: number | null): readonly OrderedCard[] =>
  (seat !== null && started?.boughtByOrder[seat]) || NONE;

/** The orders that still stand. Their `most` is what is left of it. */
export function ordersOf(room: RoomState, seat: number | null): Orders | null {
  const given = seat === null ? null : room.seats[seat]?.orders;
  return given && statusOf(room) !== 'over' ? ordersLeft(given, roundOf(room), boughtByOrder(room, seat).length) : null;
}

/** Whether this seat's orders buy the card on offer when the offer reaches it. The person's own answer comes first. */
export function isOrdering(room: RoomState, seat: number): boolean {
  const orders = ordersOf(room, seat);
  const state = liveGame(room);
  return (
    !!orders && !!state && !room.decision.early[seat]?.own && ordersAccept(room.game, orders, sightOf(state, seat))
  );
}

export function buyByOrder(tx: Transaction, seat: number): void {
  const { game, started } = tx.room;
  if (!game.offers || !started) return;
  tx.emit(
    { type: 'order-filled', seat, card: makeCard(game.offers.card(started.state.board)) },
    { type: 'entry', text: `${seat} ${game.makeMove(game.offers.accept)}`, at: tx.context.now },
  );
}

export function giveOrders(tx: Transaction, seat: number, ranks: readonly string[], most?: number | null): void {
  if (statusOf(tx.room) === 'over') refuse('table-over', 'The game is over');
  tx.emit({ type: 'ordered', seat, orders: readOrders(tx.room.game, ranks, most ?? undefined) });
}
