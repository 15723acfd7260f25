import type { TableSnapshot } from '../../../room/protocol.ts';

export type Power = 'own-link' | 'rest' | 'return' | 'leave' | 'stand-in' | 'claim-host' | 'reissue' | 'remove';

/** What the person looking at this table may ask about a seat. The room has the last word. */
export function powersOver({ seat: own, host, status, seats }: TableSnapshot, seat: number): Power[] {
  const sitter = seats[seat];
  if (own === null || !sitter) return [];
  const playing = status === 'playing';
  const person = sitter.bot === null;
  const allowed: Partial<Record<Power, boolean>> =
    seat === own
      ? {
          'own-link': true,
          rest: playing && !sitter.standIn,
          return: playing && sitter.standIn,
          leave: status !== 'over',
        }
      : {
          'stand-in': playing && person && !sitter.standIn,
          'claim-host': seat === host && !sitter.connected && status !== 'over',
          reissue: own === host && person,
          remove: own === host && (status === 'waiting' || (playing && person)),
        };
  return (Object.keys(allowed) as Power[]).filter((power) => allowed[power]);
}
