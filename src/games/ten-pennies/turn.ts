import type { Card } from '../../core/card.ts';
import { leftOf } from '../../core/game.ts';
import { extend } from '../../core/trail.ts';
import { leftoverOf, payForBuy, settleRound } from './ledger.ts';
import type { TenPenniesMove } from './move.ts';
import { offeredAfter, offeredFirst } from './offer.ts';
import { laidSet } from './set.ts';
import type { TenPenniesState } from './table.ts';

function endRound({ table, hands }: TenPenniesState, out: number | null): void {
  const leftovers = hands.map((hand) => leftoverOf(hand, table.rules));
  const { scored, paid } = settleRound(table, leftovers);
  table.lastRound = {
    round: table.round,
    dealer: table.dealer as number,
    steps: table.steps,
    hands: hands.map((hand) => hand.slice()),
    laid: table.sets.map((set) => set.cards),
    out,
    scored,
    paid,
  };
  table.draws = [];
  table.toMove = null;
  table.due = table.over ? null : 'deck';
}

function give({ table, hands }: TenPenniesState, seat: number, card: Card): void {
  table.handSizes[seat] = hands[seat].push(card);
}

function take({ table, hands }: TenPenniesState, seat: number, card: Card): void {
  const hand = hands[seat];
  for (let place = hand.lastIndexOf(card) + 1; place < hand.length; place++) hand[place - 1] = hand[place];
  hand.pop();
  table.handSizes[seat] = hand.length;
}

/** Serves `table.draws`. An empty stock stops it: for a restock, or for good. */
export function draw(state: TenPenniesState): void {
  const { table, stock } = state;
  table.phase = 'play';
  while (table.draws.length > 0 && stock.length > 0) give(state, table.draws.shift() as number, stock.pop() as Card);
  table.stockSize = stock.length;
  if (table.draws.length === 0) table.toMove = table.turn;
  else if (table.restocksLeft === 0 || table.discards.length <= 1) endRound(state, null);
  else {
    table.toMove = null;
    table.due = 'restock';
  }
}

function offerTo(state: TenPenniesState, seat: number | null): void {
  const { table } = state;
  if (seat !== null) {
    table.toMove = seat;
    return;
  }
  table.draws.push(table.turn as number);
  draw(state);
}

export function beginTurn(state: TenPenniesState, seat: number): void {
  state.table.turn = seat;
  state.table.phase = 'offer';
  offerTo(state, offeredFirst(state.table, seat));
}

function buy(state: TenPenniesState, seat: number): void {
  const { table } = state;
  payForBuy(table, seat);
  give(state, seat, table.discards.pop() as Card);
  table.draws.push(seat, seat);
  if (seat !== table.turn) table.draws.push(table.turn as number);
  draw(state);
}

export function apply(state: TenPenniesState, move: TenPenniesMove): void {
  const { table } = state;
  const seat = table.toMove as number;
  table.steps = extend(table.steps, { seat, move });
  switch (move.kind) {
    case 'buy':
      buy(state, seat);
      return;
    case 'decline':
      offerTo(state, offeredAfter(table, seat));
      return;
    case 'meld':
      for (const cards of move.sets) {
        for (const card of cards) take(state, seat, card);
        table.sets.push(laidSet(seat, cards, table.terms));
      }
      table.down[seat] = true;
      break;
    case 'layoff': {
      const { owner, cards } = table.sets[move.set];
      take(state, seat, move.card);
      table.sets[move.set] = laidSet(owner, [...cards, move.card], table.terms);
      break;
    }
    case 'discard':
      take(state, seat, move.card);
      table.discards.push(move.card);
      table.discarder = seat;
  }
  if (table.handSizes[seat] === 0) endRound(state, seat);
  else if (move.kind === 'discard') beginTurn(state, leftOf(seat, table.players));
}
