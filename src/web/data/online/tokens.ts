// The secrets that hold this browser's seats, and the links that carry them.
import { addressOf, bookmarks, storagePrefixOf } from '../bookmarks.ts';
import { type Format, forget, load, save, watch } from '../storage.ts';

export const TOKEN: Format<string> = { version: 1, read: String };

const keyFor = (id: string): string => `${storagePrefixOf(id)}token`;

export const tokenFor = (id: string): string | null => load(keyFor(id), TOKEN) ?? null;

export function keepToken(id: string, token: string | null): void {
  if (token === null) forget(keyFor(id));
  else save(keyFor(id), TOKEN, token);
}

const MOST_SEATS = 20;

/** This browser's seats at its latest tables that are not over. */
export const seatsInPlay = (): { id: string; token: string }[] =>
  bookmarks()
    .flatMap(({ id, status, seat }) => {
      const token = status === 'over' || seat === null ? null : tokenFor(id);
      return token === null ? [] : [{ id, token }];
    })
    .slice(0, MOST_SEATS);

export const watchToken = (id: string, changed: () => void): (() => void) => watch(keyFor(id), changed);

export const tableAddress = (id: string): string => addressOf({ id, place: 'online' });

/** It holds no secret but the table's id. */
export const inviteLink = (id: string): string => location.origin + location.pathname + tableAddress(id);

/** The token is after the #, so no server or proxy ever sees it in an address. */
export const seatLink = (id: string, token: string): string =>
  `${inviteLink(id)}?${new URLSearchParams({ seat: token })}`;
