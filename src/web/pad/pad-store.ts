// Each game is saved under a key of its own, and read again before every change, so two tabs never write over each other.
import { signal } from '@preact/signals';
import { randomHex } from '../random.ts';
import { type Format, forget, load, loadAll, save, watch } from '../storage.ts';
import type { Change } from './model/changes.ts';
import { PAD_FORMAT, readPadGame } from './model/pad-file.ts';
import type { PadGame } from './model/pad-game.ts';

const PREFIX = 'pad/';
const FORMAT: Format<PadGame> = { version: PAD_FORMAT, read: readPadGame };

/** Whatever reads a game while drawing is drawn again when this rises. */
const revision = signal(0);
const changed = (): void => {
  revision.value = revision.peek() + 1;
};
watch(PREFIX, changed);
// A page that the browser kept frozen has missed other tabs' events.
addEventListener('pageshow', changed);

export const newPadId = (): string => randomHex(6);

export function padById(id: string): PadGame | undefined {
  revision.value;
  return load(PREFIX + id, FORMAT);
}

/** Newest first. */
export function allPads(): PadGame[] {
  revision.value;
  return loadAll(PREFIX, FORMAT).sort((a, b) => b.started.localeCompare(a.started));
}

export function savePad(pad: PadGame): void {
  save(PREFIX + pad.id, FORMAT, pad);
  changed();
}

export function changePad(id: string, change: Change): void {
  const pad = padById(id);
  if (pad) savePad(change(pad));
}

export function deletePad(id: string): void {
  forget(PREFIX + id);
  changed();
}
