import type { Act } from '../../../pad/history.ts';
import { t } from '../../messages/pad/index.ts';
import type { ScoredPad } from './game-pad.ts';

export function nameAct(act: Act, { names, parts }: ScoredPad): string {
  if ('seat' in act) return parts.nameEntry(act.kind, names[act.seat]);
  return 'round' in act ? t.acts[act.kind](act.round) : t.acts[act.kind];
}

export const nameWinners = ({ names, sheet }: ScoredPad): string => t.wins(sheet.leaders.map((seat) => names[seat]));

/** With a true minus sign, which screen readers say. */
export const signed = (count: number): string => (count > 0 ? `+${count}` : `${count}`.replace('-', '−'));
