// How servers learn promptly that a table was removed: they watch one document, which every removal changes.
import { randomUUID } from 'node:crypto';
import { LOCAL_OWNER } from '../store/documents.ts';
import type { Store } from '../store/store.ts';

const LATEST_REMOVAL = { owner: LOCAL_OWNER, name: 'latest-removal' };

const latestRemoval = async (store: Store): Promise<string | null> => (await store.readDocuments([LATEST_REMOVAL]))[0];

export async function removeTable(store: Store, id: string): Promise<void> {
  await store.remove(id);
  // If another removal changes the document first, that serves for this one too.
  const replaces = await latestRemoval(store);
  await store.saveDocuments({ ...LATEST_REMOVAL, text: JSON.stringify(randomUUID()), replaces });
}

/** Makes a job that calls `act` if any table has been removed since it last ran. */
export function afterRemovals(store: Store, act: () => Promise<void>): () => Promise<void> {
  let seen: string | null = null;
  return async () => {
    const latest = await latestRemoval(store);
    if (latest !== seen) await act();
    seen = latest;
  };
}
