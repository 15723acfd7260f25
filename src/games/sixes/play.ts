import { type Card, FACES, rankOf, suitOf } from '../../core/card.ts';
import { eachSeat, leftOf, type Step } from '../../core/game.ts';
import { extend } from '../../core/trail.ts';
import { PLAYERS } from './house-rules.ts';
import { playableIn, playableOn } from './layout.ts';
import { payForPass, settleRound } from './ledger.ts';
import { cardsIn, noCards, pushSuit } from './masks.ts';
import { PASS, type SixesMove } from './move.ts';
import type { SixesState } from './table.ts';

// Made once, so that a search allocates little.
const STEPS: readonly Step<SixesMove>[][] = Array.from({ length: PLAYERS.max }, (_, seat) =>
  Array.from({ length: FACES + 1 }, (_, place) => ({ seat, move: place + PASS })),
);

export function deal({ table, hands }: SixesState, deck: readonly Card[]): void {
  const { players, layout } = table;
  table.round = table.rounds + 1;
  table.dealer = table.nextDealer;
  table.handSizes = eachSeat(players, 0);
  for (let seat = 0; seat < players; seat++) hands[seat] = noCards();
  let seat = table.dealer;
  for (const card of deck) {
    seat = leftOf(seat, players);
    hands[seat][suitOf(card)] |= 1 << rankOf(card);
    table.handSizes[seat]++;
    if (card === layout.lead) table.nextDealer = seat;
  }
  table.played = noCards();
  table.playable = playableOn(table.played, layout);
  table.steps = null;
  table.due = null;
  table.toMove = table.nextDealer;
}

function endRound({ table, hands }: SixesState, out: number): void {
  const { scored, paid } = settleRound(table, out, table.handSizes);
  table.lastRound = {
    round: table.round,
    dealer: table.dealer as number,
    steps: table.steps,
    hands: hands.map(cardsIn),
    laid: table.played.map((column, suit) => pushSuit([], suit, column)),
    out,
    scored,
    paid,
  };
  table.toMove = null;
  table.due = table.over ? null : 'deck';
}

export function apply(state: SixesState, move: SixesMove): void {
  const { table } = state;
  const seat = table.toMove as number;
  table.steps = extend(table.steps, STEPS[seat][move - PASS]);
  table.toMove = leftOf(seat, table.players);
  if (move === PASS) {
    payForPass(table, seat);
    if (table.over) table.toMove = null;
    return;
  }
  const suit = suitOf(move);
  const bit = 1 << rankOf(move);
  state.hands[seat][suit] &= ~bit;
  table.played[suit] |= bit;
  if (move === table.layout.lead) table.playable = playableOn(table.played, table.layout);
  else table.playable[suit] = playableIn(table.played[suit], table.layout);
  if (--table.handSizes[seat] === 0) endRound(state, seat);
}
