// All of localStorage as text, whatever the formats, for backups.
import { askToPersist } from './offline/persistence.ts';
import { keysUnder, PREFIX, SET_ASIDE, textAt } from './storage.ts';

export const storedTexts = (): Map<string, string> => new Map(keysUnder('').map((key) => [key, textAt(key) ?? '']));

export function setAsideTexts(): Map<string, string> {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(SET_ASIDE));
    return new Map(names.map((name) => [name.slice(SET_ASIDE.length), localStorage.getItem(name) ?? '']));
  } catch {
    return new Map();
  }
}

type Texts = readonly (readonly [key: string, text: string])[];

export interface Written {
  undo(): void;
  /** Tells this tab what changed, as the browser tells the others. */
  announce(): void;
}

/** Writes all or nothing. Throws if the browser is full or refuses. */
export function writeAll(stored: Texts, setAside: Texts): Written {
  const writes = [
    ...stored.map(([key, text]) => [PREFIX + key, text]),
    ...setAside.map(([key, text]) => [SET_ASIDE + key, text]),
  ];
  const before: [name: string, text: string | null][] = [];
  function undo(): void {
    // Backwards, so that each step has the room that it had.
    for (const [name, text] of before.splice(0).reverse()) {
      if (text === null) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
    }
  }
  try {
    for (const [name, text] of writes) {
      const earlier = localStorage.getItem(name);
      localStorage.setItem(name, text);
      before.push([name, earlier]);
    }
  } catch (error) {
    undo();
    throw error;
  }
  return {
    undo,
    announce() {
      for (const [key] of writes) dispatchEvent(Object.assign(new Event('storage'), { key }));
      askToPersist();
    },
  };
}
