import { mark } from '../bookmarks.ts';
import { keepFinishedGame } from '../finished-games.ts';
import type { RoomLink } from './room-link.ts';
import { openSavedRoom } from './saved-room.ts';

/** `openSavedRoom` for a game that is listed while it goes on, and kept once it is over. */
export const openSavedGame = (id: string, onDiverged: () => void): RoomLink | null =>
  openSavedRoom(id, onDiverged, (link) => {
    const snapshots = link.snapshots.peek();
    mark('device', snapshots);
    if (snapshots[0].status === 'over') keepFinishedGame(snapshots, link.room.record());
  });
