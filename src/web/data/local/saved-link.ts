import { mark } from '../bookmarks.ts';
import { keepFinishedGame } from '../keep-finished-game.ts';
import type { RoomLink } from './room-link.ts';
import { openSavedRoom } from './saved-room.ts';
import { readBatches } from './stored-journal.ts';

/** `openSavedRoom` for a game that is listed while it goes on, and kept once it is over. */
export const openSavedGame = (id: string, onDiverged: () => void): RoomLink | null =>
  openSavedRoom(id, onDiverged, (link) => {
    const snapshots = link.snapshots.peek();
    mark('device', snapshots);
    if (snapshots[0].status !== 'over') return;
    const events = readBatches(id).flat();
    keepFinishedGame(snapshots, link.room.record(), {
      undone: events.some(({ type }) => type === 'undone'),
      practice: events.some((event) => event.type === 'created' && (event.prelude.length > 0 || event.deal)),
    });
  });
