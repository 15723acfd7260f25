import type { Layout } from '../../games/sixes/layout.ts';

/** A bit for each rank of a suit that cannot be played until this one is. */
export function ranksBehind(rank: number, { ranks, opener }: Layout): number {
  let behind = 0;
  for (const other of ranks) {
    if ((rank <= opener && other < rank) || (rank >= opener && other > rank)) behind |= 1 << other;
  }
  return behind;
}
