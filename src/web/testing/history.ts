// A browser with a database, for tests of the history.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { stubStorage, stubWindow } from './browser-globals.ts';

export const browserFixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../fixtures/browser/${name}.json`, import.meta.url), 'utf8'));

const [example] = browserFixture('history-database-1').games;

/** A short game of Sixes against two bots. */
export const exampleGame = (id, changes = {}) => ({ ...example, id, ...changes });

/** An empty browser. `finish` saves a game as a page does at its end. */
export function stubBrowser() {
  const fire = stubWindow();
  const store = stubStorage();
  vi.stubGlobal('indexedDB', new IDBFactory());
  const finish = (game) => {
    store.items[`potluck:finished/${game.id}`] = JSON.stringify({ format: 1, data: game });
  };
  return { ...store, fire, finish };
}

/** The history as a newly opened tab has it. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../data/storage.ts')),
    ...(await import('../data/finished-games.ts')),
    ...(await import('../data/keep-finished-game.ts')),
    ...(await import('../data/history/database.ts')),
    ...(await import('../data/history/games.ts')),
    ...(await import('../data/history/reviews.ts')),
  };
}

/** Makes the database refuse whatever is added to one store, as a full disk does. */
export function fillDatabase(store) {
  const { add } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (value) {
    if (this.name === store) throw new DOMException('Full', 'QuotaExceededError');
    return add.call(this, value);
  });
}
