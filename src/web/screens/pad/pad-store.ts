// Each game is saved under a key of its own, and read again before every change, so two tabs never write over each other.
import { signal } from '@preact/signals';
import { setUpOf } from '../../../pad/history.ts';
import { isSame } from '../../../pad/pad-game.ts';
import { readSavedPad, SAVED_FORMAT, type SavedPad } from '../../../pad/saved-pad.ts';
import { isFamilyPad, stamped } from '../../../pad/versions.ts';
import { queuePad } from '../../data/family/pad-outbox.ts';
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

/** A family's pad is also sent to the family, whenever it has a new version. */
export function savePad(saved: SavedPad): void {
  const { pad } = saved;
  if (isFamilyPad(pad) && !isSame(pad.family, padById(pad.id)?.pad.family)) queuePad(pad);
  save(PREFIX + pad.id, FORMAT, saved);
  changed();
}

/** Saves a game that has been begun or played on in this browser. */
export function saveVersion(saved: SavedPad): void {
  const { pad, editor = newPadId() } = saved;
  savePad(isFamilyPad(pad) ? { ...saved, editor, pad: stamped(pad, editor, Date.now()) } : saved);
}

const playOf = ({ pad }: SavedPad): unknown => [setUpOf(pad), pad.entries];

export function changePad(id: string, change: (latest: SavedPad) => Partial<SavedPad>): void {
  const latest = padById(id);
  if (!latest) return;
  const saved = { ...latest, ...change(latest) };
  (isSame(playOf(saved), playOf(latest)) ? savePad : saveVersion)(saved);
}

export function deletePad(id: string): void {
  const pad = padById(id)?.pad;
  if (pad && isFamilyPad(pad)) queuePad(pad, true);
  forget(PREFIX + id);
  changed();
}
