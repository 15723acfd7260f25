// What each seat's passes and plays have shown.

import type { Step } from '../../core/board.ts';
import { type Card, rankOf, suitOf } from '../../core/card.ts';
import { eachSeat } from '../../core/game.ts';
import { type LinkedList, listOf } from '../../core/linked-list.ts';
import { type Layout, playableOn } from '../../games/sixes/layout.ts';
import { has, type Masks, noCards } from '../../games/sixes/masks.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';

export interface PlayedCard {
  readonly card: Card;
  /** What anyone could have played at that moment. */
  readonly playable: Readonly<Masks>;
  /** The cards that the seat has played from then on, this one included. */
  readonly since: Masks;
}

export interface Evidence {
  /** Cards that were playable when the seat passed. Under `mayPass` that is a guess, dropped once a play disproves it. */
  readonly lacks: Masks;
  readonly plays: PlayedCard[];
}

export function readEvidence(steps: LinkedList<Step<SixesMove>>, players: number, layout: Layout): Evidence[] {
  const evidence = eachSeat(players, null).map((): Evidence => ({ lacks: noCards(), plays: [] }));
  const played = noCards();
  for (const step of listOf(steps)) {
    if (step === 'restock') continue;
    const { lacks, plays } = evidence[step.seat];
    const playable = playableOn(played, layout);
    if (step.move === PASS) {
      for (let suit = 0; suit < 4; suit++) lacks[suit] |= playable[suit];
      continue;
    }
    if (has(lacks, step.move)) lacks.fill(0);
    plays.push({ card: step.move, playable, since: noCards() });
    for (const { since } of plays) since[suitOf(step.move)] |= 1 << rankOf(step.move);
    played[suitOf(step.move)] |= 1 << rankOf(step.move);
  }
  return evidence;
}
