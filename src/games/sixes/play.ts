import type { Step } from '../../core/board.ts';
import { type Card, FACES, makeCard, rankOf, suitOf } from '../../core/card.ts';
import { reportDeal, roundEnded } from '../../core/events.ts';
import { eachSeat, leftOf, showRound } from '../../core/game.ts';
import { extend } from '../../core/linked-list.ts';
import type { SixesState } from './board.ts';
import { mayChoosePass } from './check.ts';
import type { SixesReport } from './events.ts';
import { PLAYERS } from './house-rules.ts';
import { playableIn, playableOn } from './layout.ts';
import { payAntes, payForPass, settleRound } from './ledger.ts';
import { cardsIn, noCards, pushSuit } from './masks.ts';
import { PASS, type SixesMove } from './move.ts';
import { makeBoard } from './view.ts';

// Made once, so that a search allocates little.
const STEPS: readonly Step<SixesMove>[][] = Array.from({ length: PLAYERS.max }, (_, seat) =>
  Array.from({ length: FACES + 1 }, (_, place) => ({ seat, move: place + PASS })),
);

export function deal({ board, hands }: SixesState, deck: readonly Card[], report?: SixesReport): void {
  const { players, layout } = board;
  board.round = board.rounds + 1;
  board.dealer = board.nextDealer;
  board.handSizes = eachSeat(players, 0);
  for (let seat = 0; seat < players; seat++) hands[seat] = noCards();
  let seat = board.dealer;
  for (const card of deck) {
    seat = leftOf(seat, players);
    hands[seat][suitOf(card)] |= 1 << rankOf(card);
    board.handSizes[seat]++;
    if (card === layout.lead) board.nextDealer = seat;
  }
  board.played = noCards();
  board.playable = playableOn(board.played, layout);
  board.steps = null;
  board.due = null;
  board.toMove = board.nextDealer;
  if (report) reportDeal(board, {}, hands.map(cardsIn), report);
  payAntes(board, report);
}

function endRound({ board, hands }: SixesState, out: number, report?: SixesReport): void {
  const { scored, paid } = settleRound(board, out, board.handSizes, report);
  const laid = board.played.map((column, suit) => pushSuit([], suit, column));
  showRound(board, { hands: hands.map(cardsIn), laid, out, scored, paid });
  report?.(roundEnded(board, makeBoard));
}

export function apply(state: SixesState, move: SixesMove, report?: SixesReport): void {
  const { board } = state;
  const seat = board.toMove as number;
  board.steps = extend(board.steps, STEPS[seat][move - PASS]);
  board.toMove = leftOf(seat, board.players);
  if (move === PASS) {
    report?.({
      type: 'passed',
      seat,
      free: board.scores[seat] === 0,
      ...(mayChoosePass(board, seat) && { optional: true }),
    });
    payForPass(board, seat, report);
    if (board.over) board.toMove = null;
    return;
  }
  report?.({ type: 'played', seat, card: makeCard(move) });
  const suit = suitOf(move);
  const bit = 1 << rankOf(move);
  state.hands[seat][suit] &= ~bit;
  board.played[suit] |= bit;
  if (move === board.layout.lead) board.playable = playableOn(board.played, board.layout);
  else board.playable[suit] = playableIn(board.played[suit], board.layout);
  if (--board.handSizes[seat] === 0) endRound(state, seat, report);
}
