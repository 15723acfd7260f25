import type { TenPenniesBoard } from '../../games/ten-pennies/board.ts';

const PRICING = {
  /** The points that a last buy is worth, with many rounds to spend it in. */
  dearest: 38,
  /** The buys that a round can use well. With aces and 2s wild, rounds are short and score high, so buys count for more. */
  wildRound: 3,
  plainRound: 0.6,
};

/** The points that a buy would be worth if it were saved. That is 0 in the last round, and rises as buys run short. */
export function buyPrice({ rules, round }: TenPenniesBoard, buysLeft: number | null): number {
  const last = rules.contracts.length;
  if (buysLeft === null || round === last) return 0;
  const wildRounds = Math.max(0, last - Math.max(round, (rules.acesAndTwosWildFrom ?? last + 1) - 1));
  const wanted = wildRounds * PRICING.wildRound + (last - round - wildRounds) * PRICING.plainRound;
  return PRICING.dearest * Math.exp(-buysLeft / wanted);
}

/** The price of the buys that a seat made between two boards of one round, each multiplied by `scale`. */
export function priceOfBuysMade(before: TenPenniesBoard, after: TenPenniesBoard, seat: number, scale = 1): number {
  let price = 0;
  const left = after.buysLeft[seat] ?? 0;
  for (let buys = before.buysLeft[seat] ?? 0; buys > left; buys--) price += scale * buyPrice(before, buys);
  return price;
}
