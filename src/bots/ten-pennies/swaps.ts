import { inPackOrder } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { copyBoard, type TenPenniesSight } from '../../games/ten-pennies/board.ts';
import { swaps } from '../../games/ten-pennies/legal-moves.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { apply } from '../../games/ten-pennies/turn.ts';
import { findPlans, planToGoOut } from './plans.ts';

const PLANS_COMPARED = 6;

/** The fewest cards that the seat could hold before its discard. One is as good as none, since it goes out too. */
const fewestKept = (sight: TenPenniesSight): number =>
  Math.max(1, Math.min(sight.hand.length, ...findPlans(sight, PLANS_COMPARED).map(({ kept }) => kept.length)));

/** The seat's sight after a move. No card is drawn, so only the seat's own hand and the sets can be relied on. */
export function after({ board, seat, hand }: TenPenniesSight, move: TenPenniesMove): TenPenniesSight {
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

/** Whether the seat can go out in what is left of its turn, with any swaps that it needs. */
export function canGoOut(sight: TenPenniesSight, tried = new Set<string>()): boolean {
  const { board, seat, hand } = sight;
  if (hand.length <= 1 || planToGoOut(sight)) return true;
  const key = `${inPackOrder(hand)}/${board.sets.map(({ cards }) => inPackOrder(cards))}`;
  if (!board.down[seat] || tried.has(key)) return false;
  tried.add(key);
  return swaps(sight).some((move) => canGoOut(after(sight, move), tried));
}
