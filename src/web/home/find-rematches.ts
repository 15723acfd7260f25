// Someone who left a table before its rematch was made has a seat there that their browser has not heard of.
import { bookmarkOf, bookmarks, mark, shelfOf } from '../bookmarks.ts';
import { keepToken, tokenFor } from '../online/seats/tokens.ts';
import { type Format, load, save } from '../storage.ts';

const MOST_ASKED = 5;
const RECENT_MS = 7 * 86_400_000;

const REMATCH: Format<string> = { version: 1, read: String };
const keyFor = (id: string): string => `${shelfOf(id)}rematch`;

async function follow(id: string, token: string): Promise<void> {
  const { fetchTable } = await import('../online/link/api.ts');
  const { rematch } = await fetchTable(id);
  if (rematch === null) return;
  if (!bookmarkOf(rematch)) {
    const table = await fetchTable(rematch, token);
    keepToken(rematch, token);
    mark('online', [table]);
  }
  // Once only, so that a rematch which is forgotten stays so.
  save(keyFor(id), REMATCH, rematch);
}

/** Bookmarks the rematches of this browser's latest tables, as far as the server can be asked. It never rejects. */
export function findRematches(): Promise<unknown> {
  const recent = bookmarks().filter(({ place, seenAt }) => place === 'online' && Date.now() - seenAt < RECENT_MS);
  return Promise.allSettled(
    recent.slice(0, MOST_ASKED).map(({ id }) => {
      const token = tokenFor(id);
      return token !== null && !load(keyFor(id), REMATCH) && follow(id, token);
    }),
  );
}
