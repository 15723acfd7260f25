// The chips of a game of Sixes. It needs no cards, so a score pad can keep one.

import type { Ledger } from '../../core/board.ts';
import type { LedgerEvent, Report } from '../../core/events.ts';
import { closeRound, eachSeat, newLedger, seatsWith } from '../../core/game.ts';
import type { SixesRules } from './house-rules.ts';

export type SixesLedger = Ledger<SixesRules>;

export const FIRST_DEALER = 0;

export const openLedger = (players: number, rules: SixesRules): SixesLedger => newLedger(players, rules, rules.chips);

export const leaders = ({ scores }: SixesLedger): number[] => seatsWith(scores, Math.max(...scores));

function pay(ledger: SixesLedger, seat: number, owed: number): number {
  const chips = Math.min(owed, ledger.scores[seat]);
  ledger.scores[seat] -= chips;
  ledger.paid[seat] += chips;
  ledger.pot += chips;
  return chips;
}

function endGame(ledger: SixesLedger): void {
  ledger.over = true;
  ledger.winners = leaders(ledger);
}

/** When people stop early, nobody wins the pot of the unfinished round, just as under `endAtOnce`. */
export function endEarly(): void {}

/** Call it as each round is dealt. It never ends the game. */
export function payAntes(ledger: SixesLedger, report?: Report<LedgerEvent>): void {
  for (let seat = 0; seat < ledger.players; seat++) {
    const amount = pay(ledger, seat, ledger.rules.ante);
    if (amount > 0) report?.({ type: 'paid', seat, amount, reason: 'ante' });
  }
}

/** Under `endAtOnce` this can end the game. */
export function payForPass(ledger: SixesLedger, seat: number, report?: Report<LedgerEvent>): void {
  const amount = pay(ledger, seat, 1);
  if (amount === 0) return;
  report?.({ type: 'paid', seat, amount, reason: 'move' });
  if (ledger.rules.endAtOnce && ledger.scores[seat] === 0) endGame(ledger);
}

/** Gives the pot to the seat that went out, and ends the game if someone has no chips or that was the last round. */
export function settleRound(
  ledger: SixesLedger,
  out: number,
  cardsLeft: readonly number[],
  report?: Report<LedgerEvent>,
): { scored: number[]; paid: number[] } {
  if (ledger.rules.payForCardsLeft) {
    for (let seat = 0; seat < ledger.players; seat++) {
      const amount = seat === out ? 0 : pay(ledger, seat, cardsLeft[seat]);
      if (amount > 0) report?.({ type: 'paid', seat, amount, reason: 'cards-left' });
    }
  }
  const scored = eachSeat(ledger.players, 0);
  scored[out] = ledger.pot;
  ledger.scores[out] += ledger.pot;
  if (ledger.pot > 0) report?.({ type: 'won', seat: out, amount: ledger.pot });
  ledger.pot = 0;
  const paid = closeRound(ledger);
  if (ledger.scores.includes(0) || ledger.rounds === ledger.rules.maxRounds) endGame(ledger);
  return { scored, paid };
}
