import { watch } from '../storage.ts';
import { linkRoom, type RoomLink } from './room-link.ts';
import { pagesOf, readBatches, storedJournal } from './stored-journal.ts';
import { tabClock } from './tab-clock.ts';

/**
 * The link to a room saved in this browser; null if there is none. Throws if it is damaged. `onChange` is called now and
 * after each change, once the game has started. After `onDiverged` the link is of no more use: open the room again.
 */
export function openSavedRoom(id: string, onDiverged: () => void, onChange: (link: RoomLink) => void): RoomLink | null {
  const batches = readBatches(id);
  if (batches.length === 0) return null;
  const closing = new AbortController();
  const journal = storedJournal(id, batches);
  let link: RoomLink;
  try {
    link = linkRoom(id, batches, journal, tabClock(id, closing.signal));
  } catch (error) {
    closing.abort();
    throw error;
  }

  const follow = (): void => (journal.hasDiverged() ? onDiverged() : void link.room.catchUp());
  const unwatch = watch(pagesOf(id), follow);
  // A page that comes back from the browser's back-forward cache has missed its storage events.
  addEventListener('pageshow', follow, { signal: closing.signal });
  const unsubscribe = link.snapshots.subscribe((snapshots) => snapshots.length > 0 && onChange(link));

  return {
    ...link,
    close() {
      unsubscribe();
      unwatch();
      link.close();
      closing.abort();
    },
  };
}
