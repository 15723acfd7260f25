import { planToGoOut } from '../../../bots/ten-pennies/plans.ts';
import { type Card, makeCard } from '../../../core/card.ts';
import { listOf } from '../../../core/linked-list.ts';
import { parseView } from '../../../core/view.ts';
import type { GameView } from '../../../games/index.ts';
import { tenPennies } from '../../../games/ten-pennies/index.ts';
import { discard, makeMove } from '../../../games/ten-pennies/move.ts';
import type { PastMove } from '../../screens/puzzles/game-puzzles.ts';

export function pastMoves(view: GameView<'ten-pennies'>): PastMove[] {
  const { steps, upcard } = tenPennies.parseBoard(view);
  let offered = upcard as Card;
  return listOf(steps).flatMap((step): PastMove[] => {
    if (step === 'restock') return [];
    const { seat, move } = step;
    if (move.kind === 'discard') offered = move.card;
    let cards = move.kind === 'meld' ? move.sets.flat() : ['card' in move ? move.card : offered];
    if (move.kind === 'swap') cards = [move.card, move.wild];
    return [{ seat, kind: move.kind, cards: cards.map(makeCard) }];
  });
}

export function wayOut(view: GameView<'ten-pennies'>): string[] | null {
  const plan = planToGoOut(parseView(tenPennies, view));
  return plan ? [...plan.moves, ...plan.kept.map(discard)].map(makeMove) : null;
}
