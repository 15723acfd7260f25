// The cut, the deal and the restock.
import { ACE, type Card, inPackOrder, JOKER_RANK, makeCard, rankOf } from '../../core/card.ts';
import { reportDeal } from '../../core/events.ts';
import { type Chance, eachSeat, leftOf, seatsWith } from '../../core/game.ts';
import { extend } from '../../core/linked-list.ts';
import type { TenPenniesBoard, TenPenniesState } from './board.ts';
import { roundTermsOf, type TenPenniesReport } from './events.ts';
import { packOf } from './pack.ts';
import { termsOf } from './terms.ts';
import { beginTurn, draw } from './turn.ts';

/** The ace lies between the king and the joker. */
function cutValue(card: Card | null): number {
  if (card === null) return -1;
  return rankOf(card) === ACE ? JOKER_RANK - 0.5 : rankOf(card);
}

/** The seats that must cut: everyone at first, and then those who tied for highest. */
function stillCutting({ cuts, players }: TenPenniesBoard): number[] {
  const values = cuts ? cuts.last.map(cutValue) : eachSeat(players, 0);
  return seatsWith(values, Math.max(...values));
}

export function chance(board: TenPenniesBoard): Chance {
  if (board.due === 'restock') {
    return { kind: 'restock', pool: inPackOrder(board.discards.slice(0, -1)), count: board.discards.length - 1 };
  }
  const pool = packOf(board.rules.decks);
  if (board.due === 'cut') return { kind: 'cut', pool, count: stillCutting(board).length };
  return { kind: 'deck', pool, count: pool.length };
}

function cut({ board }: TenPenniesState, cards: readonly Card[], report?: TenPenniesReport): void {
  const row = eachSeat<Card | null>(board.players, null);
  for (const [place, seat] of stillCutting(board).entries()) row[seat] = cards[place];
  board.cuts = extend(board.cuts, row);
  const highest = stillCutting(board);
  if (highest.length === 1) {
    board.dealer = highest[0];
    board.due = 'deck';
  }
  report?.({ type: 'cut', cards: row.map((card) => (card === null ? null : makeCard(card))), dealer: board.dealer });
}

function deal(state: TenPenniesState, deck: readonly Card[], report?: TenPenniesReport): void {
  const { board, hands } = state;
  const { players, rules } = board;
  const dealer = board.rounds === 0 ? (board.dealer as number) : leftOf(board.dealer as number, players);
  const dealt = players * rules.cardsDealt;
  for (let seat = 0; seat < players; seat++) hands[seat] = [];
  for (let place = 0; place < dealt; place++) hands[(dealer + 1 + place) % players].push(deck[place]);
  state.stock = deck.slice(dealt + 1).reverse();
  board.round = board.rounds + 1;
  board.terms = termsOf(rules, board.round);
  board.dealer = dealer;
  board.handSizes = eachSeat(players, rules.cardsDealt);
  board.upcard = deck[dealt];
  board.discards = [deck[dealt]];
  board.discarder = null;
  board.stockSize = state.stock.length;
  board.restocksLeft = rules.restocks;
  board.sets = [];
  board.down = eachSeat(players, false);
  board.steps = null;
  board.due = null;
  if (report) reportDeal(board, roundTermsOf(rules, board.terms), hands, report);
  report?.({ type: 'turned-up', card: makeCard(board.upcard) });
  beginTurn(state, leftOf(dealer, players), report);
}

function restock(state: TenPenniesState, cards: readonly Card[], report?: TenPenniesReport): void {
  const { board } = state;
  state.stock = cards.slice().reverse();
  board.discards = board.discards.slice(-1);
  board.restocksLeft--;
  board.steps = extend(board.steps, 'restock');
  board.due = null;
  report?.({ type: 'restocked', count: cards.length });
  draw(state, report);
}

export function applyChance(state: TenPenniesState, cards: readonly Card[], report?: TenPenniesReport): void {
  if (state.board.due === 'cut') cut(state, cards, report);
  else if (state.board.due === 'deck') deal(state, cards, report);
  else restock(state, cards, report);
}
