import type { TenPenniesRules } from '../../../games/ten-pennies/rules.ts';
import type { Length } from '../../screens/house-rules/minutes.ts';

/** The seconds are fitted to whole games against bots: `npm run bench -- flow`. */
export const lengthOf = (players: number, { contracts, duplicates }: TenPenniesRules): Length => ({
  rounds: contracts.length,
  moves: duplicates ? 28 + 3.5 * players : 16 + 13 * players,
  turns: duplicates ? 14 + 28 / players : 14 + 9.3 * players,
  // With duplicates more of the moves are melds and lay-offs, which no offer follows.
  seconds: { person: 6, bot: duplicates ? 1.45 : 2.45 },
});
