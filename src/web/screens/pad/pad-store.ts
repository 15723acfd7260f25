// Each game is saved under a key of its own, and read again before every change, so two tabs never write over each other.
import { signal } from '@preact/signals';
import { readSavedPad, SAVED_FORMAT, type SavedPad } from '../../../pad/saved-pad.ts';
import { randomHex } from '../../data/random.ts';
import { type Format, forget, load, loadAll, save, watch } from '../../data/storage.ts';

const PREFIX = 'pad/';
const FORMAT: Format<SavedPad> = { version: SAVED_FORMAT, read: readSavedPad };

/** Rises with every change, so that each component that has read a game is drawn again. */
const revision = signal(0);
const changed = (): void => {
  revision.value = revision.peek() + 1;
};
watch(PREFIX, changed);
// A page that the browser kept frozen has missed other tabs' events.
addEventListener('pageshow', changed);

export const newPadId = (): string => randomHex(6);

export function padById(id: string): SavedPad | undefined {
  revision.value;
  return load(PREFIX + id, FORMAT);
}

/** Newest first. */
export function allPads(): SavedPad[] {
  revision.value;
  return loadAll(PREFIX, FORMAT).sort((a, b) => b.pad.started.localeCompare(a.pad.started));
}

export function savePad(saved: SavedPad): void {
  save(PREFIX + saved.pad.id, FORMAT, saved);
  changed();
}

export function changePad(id: string, change: (latest: SavedPad) => Partial<SavedPad>): void {
  const latest = padById(id);
  if (latest) savePad({ ...latest, ...change(latest) });
}

export function deletePad(id: string): void {
  forget(PREFIX + id);
  changed();
}
