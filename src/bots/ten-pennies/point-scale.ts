import { leftoverOf } from '../../games/ten-pennies/ledger.ts';
import { packOf } from '../../games/ten-pennies/pack.ts';
import type { TenPenniesRules } from '../../games/ten-pennies/rules.ts';

const STANDARD_DECK_POINTS = 560;

let latest = { rules: {}, scale: 1 };

/** How dear cards are beside the standard ones. The networks think in standard points, whatever a house scores. */
export function pointScale(rules: TenPenniesRules): number {
  if (latest.rules !== rules) {
    latest = { rules, scale: Math.max(1, leftoverOf(packOf(1), rules).points) / STANDARD_DECK_POINTS };
  }
  return latest.scale;
}
