import type { SixesTable } from '../../games/sixes/table.ts';

/** Fitted to games between `strong` players. */
const FIT = { sharpness: 0.21, pace: 0.25 };

/** A seat's chance of winning the game, between rounds. A lead counts for more the nearer someone is to having no chips. */
export function chanceOfWinning({ over, winners, scores, rules, players }: SixesTable, seat: number): number {
  if (over) return winners.includes(seat) ? 1 / winners.length : 0;
  // Paying for cards left about trebles the pot.
  const stakes = rules.payForCardsLeft ? 3 : 1;
  let fewest = scores[0];
  for (const chips of scores) if (chips < fewest) fewest = chips;
  const worthOfChip = FIT.sharpness / stakes / Math.sqrt(1 + (FIT.pace * (fewest - 1)) / stakes);
  let odds = 0;
  for (let other = 0; other < players; other++) odds += Math.exp(worthOfChip * (scores[other] - scores[seat]));
  return 1 / odds;
}
