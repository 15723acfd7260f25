// Online tables move on while nobody here is looking, so the home page asks how each stands.
import type { Refusal } from '../../../core/refusal.ts';
import { type Bookmark, bookmarkOf, mark, markSeatLost, storagePrefixOf } from '../../data/bookmarks.ts';
import { peekAtTable } from '../../data/online/api.ts';
import { keepToken, tokenFor } from '../../data/online/tokens.ts';
import { noteStanding } from '../../data/push/badge.ts';
import { type Format, load, save } from '../../data/storage.ts';

/** A number is the round in play. */
export type News = number | 'waiting' | 'ready' | 'yourTurn' | 'standIn' | 'over' | 'gone';

const REMATCH: Format<string> = { version: 1, read: String };
const rematchKey = (id: string): string => `${storagePrefixOf(id)}rematch`;

/** Someone who left a table before its rematch was made has a seat there that their browser has not heard of. */
async function listRematch(id: string, rematch: string, token: string): Promise<void> {
  if (!bookmarkOf(rematch)) {
    const table = await peekAtTable(rematch, token);
    keepToken(rematch, token);
    mark('online', [table]);
  }
  // Once only, so that a rematch which is forgotten stays so.
  save(rematchKey(id), REMATCH, rematch);
}

/** Brings the bookmarks up to date too. Null if there is nothing to tell, or the server cannot be asked. */
export async function checkTable({ id, status: last }: Bookmark): Promise<News | null> {
  const token = tokenFor(id);
  if (token === null || (last === 'over' && load(rematchKey(id), REMATCH))) return null;
  try {
    const table = await peekAtTable(id, token);
    noteStanding(id, table);
    const { status, view, seat, seats, host, rematch } = table;
    if (rematch !== null && !load(rematchKey(id), REMATCH)) await listRematch(id, rematch, token).catch(() => {});
    if (!view) return seat === host && !seats.includes(null) ? 'ready' : 'waiting';
    if (status === 'over') return 'over';
    if (seats[seat as number]?.standIn) return 'standIn';
    return view.toMove === seat ? 'yourTurn' : view.round;
  } catch (error) {
    const { code } = error as Refusal;
    if (code !== 'unreachable') noteStanding(id, null);
    if (code === 'bad-token') markSeatLost(id);
    return code === 'no-such-table' ? 'gone' : null;
  }
}
