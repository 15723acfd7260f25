// Every game that this browser has seen to the end. Where the database is full or refused, games go on waiting in
// localStorage, and are read from there.
import { bookmarkOf } from '../bookmarks.ts';
import { FINISHED_GAME, type FinishedGame, note, WAITING } from '../finished-games.ts';
import { forget, load, loadAll } from '../storage.ts';
import { copyId, originalId } from './copy-id.ts';
import { announceChange, type Change, change, withDatabase } from './database.ts';
import { type GameSummary, summarise } from './summary.ts';

const waitingGames = (): FinishedGame[] => loadAll(WAITING, FINISHED_GAME);

const latestFirst = (a: GameSummary, b: GameSummary): number => b.endedAt - a.endedAt;

/**
 * Gives the id that the game has in the database. One that is there already stands as it is. One that was moved to
 * another device in mid-play may have ended in two ways, and both are kept.
 */
export async function addGame(
  stores: Change,
  game: FinishedGame,
  summary: GameSummary,
): Promise<{ id: string; added: boolean }> {
  const games = stores.objectStore('games');
  const { log } = game.record;
  const original = originalId(game.id);
  const namesakes = await games.getAll(IDBKeyRange.bound(original, `${original}~~`));
  const kept = namesakes.find((other) => originalId(other.id) === original && other.record.log.join() === log.join());
  if (kept) return { id: kept.id, added: false };
  const id = namesakes.some((other) => other.id === game.id) ? copyId(game.id, log) : game.id;
  await games.add({ ...game, id });
  await stores.objectStore('summaries').add({ ...summary, id });
  return { id, added: true };
}

function stopWaiting(id: string): void {
  forget(WAITING + id);
  if (bookmarkOf(id)) note(id, 'kept');
}

let moving: Promise<void> | null = null;

async function moveEach(): Promise<void> {
  let moved = false;
  for (const game of waitingGames()) {
    try {
      await change((stores) => addGame(stores, game, summarise(game)));
    } catch {
      continue;
    }
    stopWaiting(game.id);
    moved = true;
  }
  if (moved) announceChange();
}

/** Moves the waiting games into the database, and returns those that it would not take. */
export async function moveWaitingGames(): Promise<FinishedGame[]> {
  moving ??= moveEach().finally(() => {
    moving = null;
  });
  await moving;
  return waitingGames();
}

export const finishedGame = async (id: string): Promise<FinishedGame | undefined> =>
  load(WAITING + id, FINISHED_GAME) ?? withDatabase((database) => database.get('games', id)).catch(() => undefined);

/** The latest first. */
export async function allSummaries(): Promise<GameSummary[]> {
  const waiting = await moveWaitingGames();
  const stored = await withDatabase((database) => database.getAll('summaries')).catch(() => []);
  return [...new Map([...waiting.map(summarise), ...stored].map((each) => [each.id, each])).values()].sort(latestFirst);
}

export interface SummaryPage {
  readonly summaries: readonly GameSummary[];
  /** The games on all pages. */
  readonly total: number;
}

/** The latest first, from page 0. It reads no summaries but those that it gives. */
export async function summaryPage(size: number, page = 0): Promise<SummaryPage> {
  const [from, to] = [page * size, (page + 1) * size];
  if ((await moveWaitingGames()).length > 0) {
    const all = await allSummaries();
    return { summaries: all.slice(from, to), total: all.length };
  }
  return withDatabase(async (database) => {
    const { store } = database.transaction('summaries');
    const ids = (await store.index('endedAt').getAllKeys()).reverse();
    const summaries = await Promise.all(ids.slice(from, to).map((id) => store.get(id) as Promise<GameSummary>));
    return { summaries, total: ids.length };
  }).catch(() => ({ summaries: [], total: 0 }));
}

/** Its reviews go too. */
export async function forgetFinishedGame(id: string): Promise<void> {
  await moveWaitingGames();
  stopWaiting(id);
  await change(async (stores) => {
    await stores.objectStore('games').delete(id);
    await stores.objectStore('summaries').delete(id);
    await stores.objectStore('reviews').delete(IDBKeyRange.bound([id], [id, []]));
  }).catch(() => {});
  announceChange();
}
