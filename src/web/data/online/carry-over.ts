// On iOS the Home Screen app starts with nothing of Safari's storage. Its secrets travel after the # of the address that
// it is added from, which is never part of a request. Whatever is stored as KIND/ID/token goes along.
import { tableAddressIn } from '../../../room/table-links.ts';
import { bookmarkOf, mark } from '../bookmarks.ts';
import { LANGUAGES, type Language } from '../languages.ts';
import { prefer, preferences } from '../preferences.ts';
import { keysUnder, load, save } from '../storage.ts';
import { peekAtTable } from './api.ts';
import { TOKEN, tokenFor } from './tokens.ts';

const HOME_SCREEN = '#/home-screen';

const TOKEN_KEY = /^[a-z]+\/([\w-]+)\/token$/;
const idIn = (key: string): string | undefined => TOKEN_KEY.exec(key)?.[1];

/** The address that brings this browser's secrets to the app, which then opens `next`. */
export function addressToCarry(next: string): string {
  const { name, language } = preferences.peek();
  const query = new URLSearchParams({ name, language });
  for (const key of keysUnder('')) {
    const id = idIn(key);
    if (id && bookmarkOf(id)?.status !== 'over') query.set(key.replaceAll('/', '.'), load(key, TOKEN) ?? '');
  }
  // With its slashes, a table's address would be taken for the link itself.
  query.set('next', next.slice(2).replaceAll('/', '.'));
  return `${HOME_SCREEN}?${query}`;
}

export const nextAddress = (query: URLSearchParams): string => `#/${query.get('next')?.replaceAll('.', '/') ?? ''}`;

/** The app is launched at the same address every time, so it remembers what has come. */
const arrivedKey = (id: string): string => `carried/${id}`;

async function listTable(id: string): Promise<void> {
  const token = tokenFor(id);
  if (token !== null && !bookmarkOf(id)) mark('online', [await peekAtTable(id, token)]);
}

/** Keeps the secrets that are new here. Resolves with the address to go on to, or with null if nothing was new. */
export async function takeCarried(query: URLSearchParams): Promise<string | null> {
  const ids: string[] = [];
  let anyNew = false;
  for (const [field, token] of query) {
    const key = field.replaceAll('.', '/');
    const id = idIn(key);
    if (!id || !token) continue;
    ids.push(id);
    if (load(arrivedKey(id), TOKEN) === token) continue;
    save(arrivedKey(id), TOKEN, token);
    if (load(key, TOKEN) === undefined) save(key, TOKEN, token);
    anyNew = true;
  }
  await Promise.allSettled(ids.map(listTable));
  if (!anyNew) return null;
  const language = query.get('language') ?? '';
  prefer({
    name: preferences.peek().name || (query.get('name') ?? ''),
    ...(Object.hasOwn(LANGUAGES, language) && { language: language as Language }),
  });
  return nextAddress(query);
}

/** Where a pasted link leads in this page: a link from `addressToCarry`, or any link to a table. */
export function addressInLink(link: string): string | null {
  const start = link.indexOf(`${HOME_SCREEN}?`);
  return start < 0 ? tableAddressIn(link) : link.slice(start).trim();
}
