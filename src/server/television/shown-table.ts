// Which of a family's open tables its televisions show.

import { Refused } from '../../core/refusal.ts';
import type { OpenTable } from '../../family/protocol.ts';
import { isPerson } from '../../room/is-person.ts';
import type { TableSnapshot } from '../../room/protocol.ts';
import type { RoomCache } from '../tables/room-cache.ts';

/** Each is loaded to see who is there, so older ones are passed over. */
const NEWEST_TABLES = 10;
/** For this long after it is opened, a table is shown even while every phone sleeps. */
export const EVENING_MS = 6 * 3600_000;

/** Higher is likelier to be the game in the room. */
const RANKS = { hidden: 0, overDays: 1, recent: 2, gathering: 3, inPlay: 4 };

function rankOf({ status, seats, settings }: TableSnapshot, age: number): number {
  if (status === 'over') return RANKS.hidden;
  const attended = seats.some((seat) => isPerson(seat) && seat.connected);
  if (settings.overDays) return attended ? RANKS.overDays : RANKS.hidden;
  if (attended) return status === 'playing' ? RANKS.inPlay : RANKS.gathering;
  return age < EVENING_MS ? RANKS.recent : RANKS.hidden;
}

/** `tables` are newest first. Of two games in play the earlier is shown, so that a new one does not take the screen. */
export async function shownTable(rooms: RoomCache, tables: readonly OpenTable[], now: number): Promise<string | null> {
  let best: { id: string | null; rank: number } = { id: null, rank: RANKS.hidden };
  for (const { id, openedAt } of tables.slice(0, NEWEST_TABLES)) {
    try {
      const table = (await rooms.find(id)).snapshot(null);
      const rank = rankOf(table, now - openedAt);
      if (rank > best.rank || rank === RANKS.inPlay) best = { id, rank };
    } catch (error) {
      // The table has expired, been removed or is damaged.
      if (!(error instanceof Refused)) throw error;
    }
  }
  return best.id;
}
