import { cardOf } from '../../core/card.ts';
import type { SixesSight } from '../../games/sixes/board.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import { lowestBit } from '../bits.ts';
import { placeOf, prioritiesFor } from './priority.ts';
import { withSlips } from './slips.ts';
import { prefersToPass } from './waiting.ts';

/** Plays first toward its own cards that are furthest from being playable, and holds back cards that only help others. */
export function strong(sight: SixesSight): SixesMove {
  if (prefersToPass(sight)) return PASS;
  const { board, hand } = sight;
  const priorities = prioritiesFor(board.layout);
  let best = PASS;
  let most = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    for (let left = hand[suit] & board.playable[suit]; left !== 0; left &= left - 1) {
      const card = cardOf(lowestBit(left), suit);
      const priority = priorities[placeOf(card, hand)];
      if (priority <= most) continue;
      best = card;
      most = priority;
    }
  }
  return best;
}

export const pageStrong = withSlips(strong, 30);
