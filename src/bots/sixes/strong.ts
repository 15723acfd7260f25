import { cardOf } from '../../core/card.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import type { SixesSight } from '../../games/sixes/table.ts';
import { lowestBit } from '../bits.ts';
import { appealsFor, placeOf } from './appeal.ts';

/** Starts on the cards it will wait longest for, and holds back those that only help others. */
export function strong({ table, hand }: SixesSight): SixesMove {
  const appeals = appealsFor(table.layout);
  let best = PASS;
  let most = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    for (let left = hand[suit] & table.playable[suit]; left !== 0; left &= left - 1) {
      const card = cardOf(lowestBit(left), suit);
      const appeal = appeals[placeOf(card, hand)];
      if (appeal <= most) continue;
      best = card;
      most = appeal;
    }
  }
  return best;
}
