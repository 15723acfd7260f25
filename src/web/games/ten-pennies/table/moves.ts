import { makeCard } from '../../../../core/card.ts';
import type { TenPenniesEvent } from '../../../../games/ten-pennies/events.ts';
import { parseMove } from '../../../../games/ten-pennies/move.ts';
import type { Action, MoveSummary } from '../../../table/table-ui.ts';
import { look, type View } from './words.ts';

export function summarise(text: string, view: View): MoveSummary {
  const move = parseMove(text);
  const { kind } = move;
  if (kind === 'buy' || kind === 'take' || kind === 'decline')
    return { kind, groups: [], offered: view.discards.at(-1) };
  if (kind === 'meld') return { kind, groups: move.sets.map((set) => set.map(makeCard)) };
  if (kind === 'swap') return { kind, groups: [[makeCard(move.card)]], beside: makeCard(move.wild) };
  const set = kind === 'layoff' ? view.sets[move.set] : undefined;
  return { kind, groups: [[makeCard(move.card)]], beside: set?.find((card) => !look(view).isWild(card)) };
}

export function actionIn(event: TenPenniesEvent): Action | null {
  switch (event.type) {
    case 'bought':
    case 'declined':
      return { kind: event.type === 'bought' ? 'buy' : 'decline', seat: event.seat, groups: [], offered: event.card };
    case 'took':
      return { kind: 'take', seat: event.seat, groups: [], offered: event.card };
    case 'swapped':
      return { kind: 'swap', seat: event.seat, groups: [[event.card]], beside: event.wild };
    case 'melded':
      return { kind: 'meld', seat: event.seat, groups: event.sets };
    case 'laid-off':
    case 'discarded':
      return { kind: event.type === 'laid-off' ? 'layoff' : 'discard', seat: event.seat, groups: [[event.card]] };
    case 'drew':
      return { kind: 'draw', seat: event.seat, count: event.count };
    case 'restocked':
      return { kind: 'restock' };
    default:
      return null;
  }
}
