import { type Card, makeCard } from '../../../core/card.ts';
import { listOf } from '../../../core/linked-list.ts';
import type { GameView } from '../../../games/index.ts';
import { sixes } from '../../../games/sixes/index.ts';
import { playableOn } from '../../../games/sixes/layout.ts';
import { cardsIn, masksOf } from '../../../games/sixes/masks.ts';
import { PASS } from '../../../games/sixes/move.ts';
import type { PastMove } from '../../screens/puzzles/game-puzzles.ts';

export function pastMoves(view: GameView<'sixes'>): PastMove[] {
  const { steps, layout } = sixes.parseBoard(view);
  const played: Card[] = [];
  return listOf(steps).flatMap((step): PastMove[] => {
    if (step === 'restock') return [];
    const { seat, move } = step;
    if (move === PASS)
      return [{ seat, kind: 'pass', cards: cardsIn(playableOn(masksOf(played), layout)).map(makeCard) }];
    played.push(move);
    return [{ seat, kind: 'play', cards: [makeCard(move)] }];
  });
}
