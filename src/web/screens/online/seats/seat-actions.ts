import type { TableSnapshot } from '../../../../room/protocol.ts';
import { isSeatSafe } from '../../../../room/safe-seats.ts';

export type SeatAction =
  'own-link' | 'rest' | 'return' | 'leave' | 'stand-in' | 'claim-host' | 'reissue' | 'give-back' | 'remove';

/** What the person looking at this table may ask about a seat. The room has the last word. */
export function actionsFor(table: TableSnapshot, seat: number): SeatAction[] {
  const { seat: own, host, status, seats, settings, view, overdue } = table;
  const sitter = seats[seat];
  if (own === null || !sitter) return [];
  const playing = status === 'playing';
  const person = sitter.bot === null;
  const safe = isSeatSafe(settings, sitter);
  const missing = !sitter.connected || (overdue && view?.toMove === seat);
  const allowed: Partial<Record<SeatAction, boolean>> =
    seat === own
      ? {
          'own-link': true,
          rest: playing && !sitter.standIn,
          return: playing && sitter.standIn,
          leave: status !== 'over',
        }
      : {
          'stand-in': playing && missing && !sitter.standIn && settings.turnSeconds === null,
          'claim-host': seat === host && !sitter.connected && !safe && status !== 'over',
          reissue: own === host && person,
          'give-back': own === host && playing && sitter.replaced !== undefined,
          remove: own === host && (status === 'waiting' || (playing && person && !(safe && settings.overDays))),
        };
  return (Object.keys(allowed) as SeatAction[]).filter((action) => allowed[action]);
}
