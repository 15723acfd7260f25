// For whom a table waits, and for how long.
import type { Presence } from './attendance.ts';
import { isPersonPlaying, liveGame, type RoomState } from './state.ts';
import type { TransactionContext } from './transaction.ts';

/** How long the others wait before they may act for someone. */
export const OVERDUE_AFTER = 60_000;
/** How long bots and clocks wait for people to read a summary. */
export const LONGEST_HOLD = 60_000;
/** Long enough for a reload or a glance at another app. */
const SHORT_ABSENCE = 5000;

/** The people who are playing, and have a page open on a summary that they have not dismissed. */
export function readersOf({ summary, seats }: RoomState, { dismissed }: Presence): number[] {
  const readers: number[] = [];
  if (!summary) return readers;
  for (let seat = 0; seat < seats.length; seat++) {
    if (seat in dismissed && dismissed[seat] < summary.round && isPersonPlaying(seats[seat])) readers.push(seat);
  }
  return readers;
}

/** When the others are to be offered a stand-in for the person to move. A turn clock brings one in by itself. */
export function overdueAt(
  room: RoomState,
  { now, goneFor }: Pick<TransactionContext, 'now' | 'goneFor'>,
): number | null {
  const toMove = liveGame(room)?.board.toMove ?? null;
  if (toMove === null || !isPersonPlaying(room.seats[toMove]) || room.settings.turnSeconds !== null) return null;
  const gone = goneFor(toMove);
  const patienceEnds = room.movedAt + OVERDUE_AFTER;
  return gone === null ? patienceEnds : Math.min(patienceEnds, Math.max(room.movedAt, now - gone) + SHORT_ABSENCE);
}
