// This browser's places in families. A component that reads one is drawn again when it changes, in any tab.
import { signal } from '@preact/signals';
import type { Membership } from '../../../family/wire.ts';
import { TOKEN } from '../online/tokens.ts';
import { type Format, forget, keysUnder, load, save, watch } from '../storage.ts';
import { BOOKMARK, FAMILIES, type FamilyBookmark, familyBookmark } from './bookmarks.ts';

/** This browser's request to be let in as a member. The token works once an organiser approves. */
export interface OwnRequest {
  readonly name: string;
  readonly code: string;
  readonly token: string;
}

const REQUEST: Format<OwnRequest> = { version: 1, read: (data) => data as OwnRequest };

const changes = signal({});
function changed(): void {
  changes.value = {};
}
watch(FAMILIES, changed);

function read<Value>(id: string, part: string, format: Format<Value>): Value | null {
  void changes.value;
  return load(`${FAMILIES + id}/${part}`, format) ?? null;
}

function write<Value>(id: string, part: string, format: Format<Value>, value: Value | null): void {
  if (value === null) forget(`${FAMILIES + id}/${part}`);
  else save(`${FAMILIES + id}/${part}`, format, value);
  changed();
}

export const memberToken = (id: string): string | null => read(id, 'token', TOKEN);

export const isLinkSaved = (id: string): boolean => read(id, 'bookmark', BOOKMARK)?.linkSaved === true;

export const wantsCalls = (id: string): boolean => read(id, 'bookmark', BOOKMARK)?.calls === true;

export const ownRequest = (id: string): OwnRequest | null => read(id, 'request', REQUEST);

export const keepRequest = (id: string, request: OwnRequest | null): void => write(id, 'request', REQUEST, request);

export function markFamily(id: string, news: Partial<FamilyBookmark>): void {
  const before = familyBookmark(id);
  const bookmark = { ...before, ...news };
  if (JSON.stringify(bookmark) !== JSON.stringify(before)) write(id, 'bookmark', BOOKMARK, bookmark);
}

/** A new token makes a new private link, which is not saved yet unless the token came from it. */
export function keepMembership({ id, token }: Pick<Membership, 'id' | 'token'>, linkSaved = false): void {
  write(id, 'token', TOKEN, token);
  keepRequest(id, null);
  markFamily(id, { linkSaved });
}

export function forgetFamily(id: string): void {
  for (const key of keysUnder(`${FAMILIES + id}/`)) forget(key);
  changed();
}
