// The entries of a pad of Ten Pennies: each buy, and the hands that are left when a round ends.
import * as v from 'valibot';
import { cardOf, parseRank, RANKS, type RankName } from '../../../core/card.ts';
import { leftOf, seatsWith } from '../../../core/game.ts';
import { isObject } from '../../../core/is-object.ts';
import {
  canBuy,
  endEarly,
  type Leftover,
  leaders,
  leftoverOf,
  openLedger,
  payForBuy,
  settleRound,
  type TenPenniesLedger,
} from '../../../games/ten-pennies/ledger.ts';
import type { TenPenniesRules } from '../../../games/ten-pennies/rules.ts';
import { PAD_LIMITS } from '../../pad-game.ts';
import { countSchema, eachSeatSchema, listSchema } from '../../schemas.ts';
import type { Scoring, Sheet } from '../../scoring.ts';
import { countIn, lastRoundOf } from '../../sheet.ts';

/** Cards that were tapped in, by rank, or points and a count that were typed. */
export type PadHand = readonly RankName[] | Leftover;

export interface HandsEntry {
  readonly kind: 'hands';
  readonly hands: readonly PadHand[];
}

/** The text in a hand's two boxes, which need not be numbers. */
export type TypedHand = Readonly<Record<keyof Leftover, string>>;

/** For each seat; null where nothing was typed. */
export type TypedHands = readonly (TypedHand | null)[];

export const isTapped = (hand: PadHand): hand is readonly RankName[] => Array.isArray(hand);

export function leftoverIn(hand: PadHand, rules: TenPenniesRules): Leftover {
  if (!isTapped(hand)) return hand;
  // Suits do not score, so any will do.
  const cards = hand.map((rank) => cardOf(RANKS.indexOf(rank), 0));
  return leftoverOf(cards, rules);
}

export const buysMadeBy = ({ rounds }: Sheet, seat: number): number =>
  rounds.reduce((sum, round) => sum + countIn(round, 'buy', seat), 0);

const rankSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((rank) => parseRank(`${rank}`)),
  v.picklist(RANKS),
);
const tappedSchema = listSchema(rankSchema, PAD_LIMITS.cards);
const leftoverSchema = v.object({ points: countSchema(PAD_LIMITS.points), cards: countSchema(PAD_LIMITS.cards) });
// A union would not say which part of the hand is at fault.
const handSchema = v.lazy((hand) => (isObject(hand) ? leftoverSchema : tappedSchema));

export const scoring: Scoring<TenPenniesLedger, HandsEntry> = {
  seatKinds: ['buy'],
  endKind: 'hands',
  endSchema: (players) => v.object({ kind: v.literal('hands'), hands: eachSeatSchema(handSchema, players) }),
  typedSchema: v.array(v.nullable(v.object({ points: v.string(), cards: v.string() }))),
  countsCards: () => true,

  openLedger,
  enter(ledger, { seat }) {
    if (!canBuy(ledger, seat)) return false;
    payForBuy(ledger, seat);
    return true;
  },
  endRound(ledger, { hands }) {
    const leftovers = hands.map((hand) => leftoverIn(hand, ledger.rules));
    const cardsLeft = leftovers.map(({ cards }) => cards);
    return { out: seatsWith(cardsLeft, 0)[0] ?? null, cardsLeft, ...settleRound(ledger, leftovers) };
  },
  endEarly,
  leaders,
  nextDealer: ({ dealer }, players) => leftOf(dealer as number, players),

  csvCells: (round, seat, sheet) => ({
    buys: countIn(round, 'buy', seat),
    cardsLeft: round.outcome?.cardsLeft[seat] ?? '',
    points: round.outcome?.scored[seat] ?? '',
    total: round.totals[seat],
    paid: round.paid[seat],
    won: round === lastRoundOf(sheet) ? sheet.ledger.won[seat] : 0,
  }),
};
