import { type Card, makeCard } from '../../core/card.ts';
import { roundEnded } from '../../core/events.ts';
import { leftOf, showRound } from '../../core/game.ts';
import { extend } from '../../core/linked-list.ts';
import type { TenPenniesState } from './board.ts';
import type { TenPenniesReport } from './events.ts';
import { leftoverOf, payForBuy, settleRound } from './ledger.ts';
import type { TenPenniesMove } from './move.ts';
import { addDraws, offeredAfter, offeredFirst } from './offer.ts';
import { afterSwap, laidSet } from './set.ts';
import { makeBoard } from './view.ts';

function endRound({ board, hands }: TenPenniesState, out: number | null, report?: TenPenniesReport): void {
  const leftovers = hands.map((hand) => leftoverOf(hand, board.rules));
  const { scored, paid } = settleRound(board, leftovers, report);
  const laid = board.sets.map((set) => set.cards);
  showRound(board, { hands: hands.map((hand) => hand.slice()), laid, out, scored, paid });
  board.draws = [];
  report?.(roundEnded(board, makeBoard));
}

function give({ board, hands }: TenPenniesState, seat: number, card: Card): void {
  board.handSizes[seat] = hands[seat].push(card);
}

function remove({ board, hands }: TenPenniesState, seat: number, card: Card): void {
  const hand = hands[seat];
  for (let place = hand.lastIndexOf(card) + 1; place < hand.length; place++) hand[place - 1] = hand[place];
  hand.pop();
  board.handSizes[seat] = hand.length;
}

/** Gives a card to each seat in `board.draws`. If the stock runs out, a restock falls due or the round ends. */
export function draw(state: TenPenniesState, report?: TenPenniesReport): void {
  const { board, hands, stock } = state;
  board.phase = 'play';
  while (board.draws.length > 0 && stock.length > 0) {
    const seat = board.draws[0];
    let count = 0;
    for (; board.draws.length > 0 && board.draws[0] === seat && stock.length > 0; count++) {
      give(state, board.draws.shift() as number, stock.pop() as Card);
    }
    report?.({ type: 'drew', seat, count, secret: { cards: hands[seat].slice(-count).map(makeCard) } });
  }
  board.stockSize = stock.length;
  if (board.draws.length === 0) board.toMove = board.turn;
  else if (board.restocksLeft === 0 || board.discards.length <= 1) endRound(state, null, report);
  else {
    board.toMove = null;
    board.due = 'restock';
  }
}

function offerTo(state: TenPenniesState, seat: number | null, report?: TenPenniesReport): void {
  const { board } = state;
  if (seat !== null) {
    board.toMove = seat;
    return;
  }
  addDraws(board.draws, board.rules, board.turn as number, null);
  draw(state, report);
}

export function beginTurn(state: TenPenniesState, seat: number, report?: TenPenniesReport): void {
  state.board.turn = seat;
  state.board.phase = 'offer';
  offerTo(state, offeredFirst(state.board, seat), report);
}

function buy(state: TenPenniesState, seat: number, report?: TenPenniesReport): void {
  const { board } = state;
  const card = board.discards.pop() as Card;
  report?.({ type: 'bought', seat, card: makeCard(card) });
  payForBuy(board, seat, report);
  give(state, seat, card);
  addDraws(board.draws, board.rules, board.turn as number, seat);
  draw(state, report);
}

function take(state: TenPenniesState, seat: number, report?: TenPenniesReport): void {
  const card = state.board.discards.pop() as Card;
  report?.({ type: 'took', seat, card: makeCard(card) });
  give(state, seat, card);
  state.board.phase = 'play';
}

export function apply(state: TenPenniesState, move: TenPenniesMove, report?: TenPenniesReport): void {
  const { board } = state;
  const seat = board.toMove as number;
  board.steps = extend(board.steps, { seat, move });
  switch (move.kind) {
    case 'buy':
      buy(state, seat, report);
      return;
    case 'take':
      take(state, seat, report);
      return;
    case 'decline':
      report?.({ type: 'declined', seat, card: makeCard(board.discards[board.discards.length - 1]) });
      offerTo(state, offeredAfter(board, seat), report);
      return;
    case 'meld':
      report?.({
        type: 'melded',
        seat,
        sets: move.sets.map((cards) => cards.map(makeCard)),
        firstSet: board.sets.length,
      });
      for (const cards of move.sets) {
        for (const card of cards) remove(state, seat, card);
        board.sets.push(laidSet(seat, cards, board.terms));
      }
      board.down[seat] = true;
      break;
    case 'layoff': {
      report?.({ type: 'laid-off', seat, card: makeCard(move.card), set: move.set });
      const { owner, cards } = board.sets[move.set];
      remove(state, seat, move.card);
      board.sets[move.set] = laidSet(owner, [...cards, move.card], board.terms);
      break;
    }
    case 'swap':
      report?.({ type: 'swapped', seat, card: makeCard(move.card), set: move.set, wild: makeCard(move.wild) });
      remove(state, seat, move.card);
      give(state, seat, move.wild);
      board.sets[move.set] = afterSwap(board.sets[move.set], move.card, move.wild, board.terms);
      break;
    case 'discard':
      report?.({ type: 'discarded', seat, card: makeCard(move.card) });
      remove(state, seat, move.card);
      board.discards.push(move.card);
      board.discarder = seat;
  }
  if (board.handSizes[seat] === 0) endRound(state, seat, report);
  else if (move.kind === 'discard') beginTurn(state, leftOf(seat, board.players), report);
}
