// All that the page keeps in the browser. Each value is saved as `{ format, data }` under `potluck:KEY`.
import { type Signal, signal } from '@preact/signals';
import { askToPersist, isIrreplaceable } from './offline/persistence.ts';

export const PREFIX = 'potluck:';
export const SET_ASIDE = 'potluck-unreadable:';

/** How one kind of value is saved. */
export interface Format<Value> {
  /** Raise it whenever the saved shape changes, and keep reading the older ones. */
  readonly version: number;
  /** Checks what this or an earlier version saved. Throws if it is damaged. */
  read(data: unknown, version: number): Value;
}

/** Set while something is held only in this tab's memory, or was found damaged. The app shows it. */
export const storageTrouble = signal<'full' | 'refused' | 'unreadable' | null>(null);

/** What the browser would not take. The tab goes on working from here, and every later save tries these again. */
const unsaved = new Map<string, string>();
const unreadable = new Map<string, string>();

export function textAt(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Undefined when there is none, or when it is damaged or from a newer Potluck. */
export function load<Value>(key: string, { version, read }: Format<Value>): Value | undefined {
  const text = textAt(key);
  if (text === null) return undefined;
  try {
    const { format, data } = JSON.parse(text);
    if (!(format <= version)) throw new Error(`Unknown format ${format}`);
    return read(data, format);
  } catch {
    if (unreadable.get(key) !== text) storageTrouble.value = 'unreadable';
    unreadable.set(key, text);
    return undefined;
  }
}

function flush(): void {
  let trouble: 'full' | 'refused' | null = null;
  for (const [key, text] of unsaved) {
    try {
      // Never write over the only copy of something that could not be read.
      const earlier = unreadable.get(key);
      if (earlier !== undefined) localStorage.setItem(SET_ASIDE + key, earlier);
      unreadable.delete(key);
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused';
    }
  }
  if (trouble || storageTrouble.peek() !== 'unreadable') storageTrouble.value = trouble;
}

/** Never throws. False if the value will last only as long as this tab. */
export function save<Value>(key: string, { version }: Format<Value>, data: Value): boolean {
  unsaved.set(key, JSON.stringify({ format: version, data }));
  flush();
  if (isIrreplaceable(key)) askToPersist();
  return !unsaved.has(key);
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // The browser blocks storage, so there is nothing stored.
  }
  flush();
}

/** The keys that start with `prefix`, in no particular order. */
export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // As above.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Calls back when another tab changes a key that starts with `prefix`. Returns a function that stops it. */
export function watch(prefix: string, changed: (key: string) => void): () => void {
  const listener = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX + prefix)) changed(key.slice(PREFIX.length));
  };
  globalThis.addEventListener?.('storage', listener);
  return () => globalThis.removeEventListener?.('storage', listener);
}

/** A signal that is saved whenever it is set, and follows other tabs. Make it once, at the top of a module. */
export function storedSignal<Value>(key: string, format: Format<Value>, fallback: Value): Signal<Value> {
  let saved = load(key, format) ?? fallback;
  const stored = signal(saved);
  stored.subscribe((value) => {
    if (value !== saved) save(key, format, value);
    saved = value;
  });
  watch(key, (changed) => {
    if (changed !== key) return;
    saved = load(key, format) ?? fallback;
    stored.value = saved;
  });
  return stored;
}

/** Every value that can be read under `prefix`. */
export const loadAll = <Value>(prefix: string, format: Format<Value>): Value[] =>
  keysUnder(prefix).flatMap((key) => load(key, format) ?? []);
