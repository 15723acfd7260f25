// The secrets that hold this browser's seats, and the links that carry them.
import { addressOf, storagePrefixOf } from '../bookmarks.ts';
import { type Format, forget, load, save, watch } from '../storage.ts';

export const TOKEN: Format<string> = { version: 1, read: String };

const keyFor = (id: string): string => `${storagePrefixOf(id)}token`;

export const tokenFor = (id: string): string | null => load(keyFor(id), TOKEN) ?? null;

export function keepToken(id: string, token: string | null): void {
  if (token === null) forget(keyFor(id));
  else save(keyFor(id), TOKEN, token);
}

export const watchToken = (id: string, changed: () => void): (() => void) => watch(keyFor(id), changed);

export const tableAddress = (id: string): string => addressOf({ id, place: 'online' });

/** It holds no secret but the table's id. */
export const inviteLink = (id: string): string => location.origin + location.pathname + tableAddress(id);

/** The token is after the #, so no server or proxy ever sees it in an address. */
export const seatLink = (id: string, token: string): string =>
  `${inviteLink(id)}?${new URLSearchParams({ seat: token })}`;
