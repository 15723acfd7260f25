// Standing orders: the ranks that the room buys for a person, until the round ends.
import { makeCard, parseRank, RANKS, type RankName, rankOf } from '../core/card.ts';
import { sightOf } from '../core/game.ts';
import { quote } from '../core/refusal.ts';
import { isPlainOffer } from './auto-decline.ts';
import { LIMITS, type OrderedCard, type Orders } from './protocol.ts';
import { liveGame, type RoomState, roundOf, statusOf } from './state.ts';
import { refuse, type Transaction } from './transaction.ts';

const NONE: readonly OrderedCard[] = [];

export const boughtByOrder = ({ started }: RoomState, seat: number | null): readonly OrderedCard[] =>
  (seat !== null && started?.boughtByOrder[seat]) || NONE;

/** The orders that still stand. Their `most` is what is left of it. */
export function ordersOf(room: RoomState, seat: number | null): Orders | null {
  const given = seat === null ? null : room.seats[seat]?.orders;
  if (!given || given.round !== roundOf(room) || statusOf(room) === 'over') return null;
  const { buy, most, boughtBefore } = given;
  if (most === undefined) return { buy };
  const left = most - Math.max(0, boughtByOrder(room, seat).length - boughtBefore);
  return left > 0 ? { buy, most: left } : null;
}

/** Whether this seat's orders buy the card on offer when the offer reaches it. The person's own answer comes first. */
export function isOrdering(room: RoomState, seat: number): boolean {
  const orders = ordersOf(room, seat);
  const state = liveGame(room);
  const { game } = room;
  if (!orders || !state || !game.offers || room.decision.early[seat]?.own) return false;
  return isPlainOffer(game, sightOf(state, seat)) && orders.buy.includes(RANKS[rankOf(game.offers.card(state.board))]);
}

export function buyByOrder(tx: Transaction, seat: number): void {
  const { game, started } = tx.room;
  if (!game.offers || !started) return;
  tx.emit(
    { type: 'order-filled', seat, card: makeCard(game.offers.card(started.state.board)) },
    { type: 'entry', text: `${seat} ${game.makeMove(game.offers.accept)}`, at: tx.context.now },
  );
}

const readRank = (text: string): RankName =>
  parseRank(text) ?? refuse('bad-orders', `${quote(text)} is not a rank. The ranks are ${RANKS.join(' ')}`);

export function giveOrders(tx: Transaction, seat: number, ranks: readonly string[], most?: number | null): void {
  const { room } = tx;
  if (!room.game.offers) refuse('bad-orders', `There is nothing to buy in ${room.game.title}`);
  if (statusOf(room) === 'over') refuse('table-over', 'The game is over');
  const limit = most ?? undefined;
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= LIMITS.mostOrdered)) {
    refuse('bad-orders', `"most" must be a whole number from 1 to ${LIMITS.mostOrdered}, or left out for no limit`);
  }
  const buy = [...new Set(ranks.map(readRank))];
  tx.emit({ type: 'ordered', seat, orders: buy.length === 0 ? null : { buy, most: limit } });
}
