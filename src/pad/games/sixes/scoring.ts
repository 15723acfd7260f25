// The entries of a pad of Sixes: each pass, who led, which decides the next dealer, and who went out.
import * as v from 'valibot';
import { eachSeat } from '../../../core/game.ts';
import {
  endEarly,
  leaders,
  openLedger,
  payAntes,
  payForPass,
  type SixesLedger,
  settleRound,
} from '../../../games/sixes/ledger.ts';
import { PAD_LIMITS } from '../../pad-game.ts';
import { countSchema, eachSeatSchema } from '../../schemas.ts';
import type { Scoring, SheetRound } from '../../scoring.ts';
import { countIn } from '../../sheet.ts';

export interface OutEntry {
  readonly kind: 'out';
  readonly seat: number;
  /** Each seat's count of cards, where those are paid for. */
  readonly left?: readonly number[];
}

/** Who played the card that starts a round. Null if the pad was not told. */
export const whoLed = ({ counted }: SheetRound): number | null =>
  counted.findLast(({ kind }) => kind === 'lead')?.seat ?? null;

/** Without `counts` no cards are paid for. With them, everyone but the winner has at least one. */
export const wentOut = (seat: number, counts?: readonly number[]): OutEntry => ({
  kind: 'out',
  seat,
  ...(counts && { left: counts.map((count, other) => (other === seat ? 0 : count || 1)) }),
});

export const scoring: Scoring<SixesLedger, OutEntry> = {
  seatKinds: ['pass', 'lead'],
  endKind: 'out',
  endSchema: (players) =>
    v.pipe(
      v.object({
        kind: v.literal('out'),
        seat: countSchema(players - 1),
        left: v.nullish(eachSeatSchema(countSchema(PAD_LIMITS.cards), players)),
      }),
      v.transform(({ left, ...entry }) => (left ? { ...entry, left } : entry)),
    ),
  countsCards: (rules) => rules.payForCardsLeft,

  openLedger,
  beginRound: payAntes,
  enter(ledger, { kind, seat }) {
    if (kind === 'pass') payForPass(ledger, seat);
    return true;
  },
  endRound(ledger, { seat, left = eachSeat(ledger.players, 0) }) {
    return { out: seat, cardsLeft: left, ...settleRound(ledger, seat, left) };
  },
  endEarly,
  leaders,
  nextDealer: whoLed,

  csvCells: (round, seat) => ({
    passes: countIn(round, 'pass', seat),
    paid: round.paid[seat],
    won: round.outcome?.scored[seat] ?? 0,
    chips: round.totals[seat],
  }),
};
