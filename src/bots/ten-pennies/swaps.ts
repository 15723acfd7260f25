import { sightOf } from '../../core/game.ts';
import { copyBoard, type TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { swaps } from '../../games/ten-pennies/legal-moves.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { apply } from '../../games/ten-pennies/turn.ts';
import { findPlans } from './plans.ts';

const PLANS_COMPARED = 6;

/** The fewest cards that the seat could hold before its discard. One is as good as none, since it goes out too. */
const fewestKept = (sight: TenPenniesSight): number =>
  Math.max(1, Math.min(sight.hand.length, ...findPlans(sight, PLANS_COMPARED).map(({ kept }) => kept.length)));

function after({ board, seat, hand }: TenPenniesSight, move: TenPenniesMove): TenPenniesSight {
  const state = { board: copyBoard(board), hands: board.down.map(() => hand.slice()), stock: [] };
  apply(state, move);
  return sightOf(state, seat);
}

/** A swap whose wild lets the seat lay more cards this turn. Otherwise the natural may as well be laid off. */
export function usefulSwap(sight: TenPenniesSight): TenPenniesMove | undefined {
  if (!sight.board.rules.swapWilds || !sight.board.down[sight.seat]) return undefined;
  let fewest: number | undefined;
  return swaps(sight).find((move) => {
    fewest ??= fewestKept(sight);
    return fewestKept(after(sight, move)) < fewest;
  });
}
