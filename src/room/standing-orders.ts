// What standing orders may say, and which offers they accept. The room and the terminal both follow this.
import { parseRank, RANKS, type RankName, rankOf } from '../core/card.ts';
import type { Game, Sight } from '../core/game.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';
import { isPlainOffer } from './auto-decline.ts';
import { LIMITS, type Orders } from './protocol.ts';

/** Orders as they were given, their round, and how many cards the person's earlier orders had bought. */
export interface GivenOrders extends Orders {
  readonly round: number;
  readonly boughtBefore: number;
}

function refuse(message: string): never {
  throw new Refused(refusal('bad-orders', message));
}

const readRank = (text: string): RankName =>
  parseRank(text) ?? refuse(`${quote(text)} is not a rank. The ranks are ${RANKS.join(' ')}`);

/** Null for no ranks. Throws `Refused`. */
export function readOrders(game: Game, ranks: readonly string[], most?: number): Orders | null {
  if (!game.offers) refuse(`There is nothing to buy in ${game.title}`);
  if (most !== undefined && !(Number.isInteger(most) && most >= 1 && most <= LIMITS.mostOrdered)) {
    refuse(`"most" must be a whole number from 1 to ${LIMITS.mostOrdered}, or left out for no limit`);
  }
  return ranks.length === 0 ? null : { buy: [...new Set(ranks.map(readRank))], most };
}

/** What still stands in `round`, once the person's orders have bought `bought` cards in all. */
export function ordersLeft(given: GivenOrders | null, round: number, bought: number): Orders | null {
  if (given?.round !== round) return null;
  const { buy, most, boughtBefore } = given;
  if (most === undefined) return { buy };
  const left = most - Math.max(0, bought - boughtBefore);
  return left > 0 ? { buy, most: left } : null;
}

/** Whether an offer is open to this seat that its orders accept. */
export function ordersAccept(game: Game, orders: Orders, sight: Sight): boolean {
  const { offers } = game;
  return !!offers && isPlainOffer(game, sight) && orders.buy.includes(RANKS[rankOf(offers.card(sight.board))]);
}
