// On iOS the Home Screen app starts with nothing of Safari's storage. Its secrets travel after the # of the address that
// it is added from, which is never part of a request. Whatever is stored as KIND/ID/token goes along.
import { familyAddressIn } from '../../../family/links.ts';
import { tableAddressIn } from '../../../room/table-links.ts';
import { bookmarkOf, mark } from '../bookmarks.ts';
import { fetchFamily } from '../family/api.ts';
import { markFamily } from '../family/memberships.ts';
import { LANGUAGES, type Language } from '../languages.ts';
import { prefer, preferences } from '../preferences.ts';
import { keysUnder, load, save } from '../storage.ts';
import { peekAtTable } from './api.ts';
import { TOKEN } from './tokens.ts';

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

/** By kind: puts what a token holds on the first screen. */
const LIST: Partial<Record<string, (id: string, token: string) => Promise<void>>> = {
  async game(id, token) {
    if (!bookmarkOf(id)) mark('online', [await peekAtTable(id, token)]);
  },
  async family(id, token) {
    const { link, name, tag } = await fetchFamily(id, token);
    markFamily(id, { link, name, tag });
  },
};

/** Keeps the secrets that are new here. Resolves with the address to go on to, or with null if nothing was new. */
export async function takeCarried(query: URLSearchParams): Promise<string | null> {
  const listed: unknown[] = [];
  let anyNew = false;
  for (const [field, token] of query) {
    const key = field.replaceAll('.', '/');
    const id = idIn(key);
    if (!id || !token) continue;
    if (load(arrivedKey(id), TOKEN) !== token) {
      save(arrivedKey(id), TOKEN, token);
      if (load(key, TOKEN) === undefined) save(key, TOKEN, token);
      anyNew = true;
    }
    // At every launch, since the first may have had no network.
    if (load(key, TOKEN) === token) listed.push(LIST[key.split('/')[0]]?.(id, token));
  }
  const allListed = Promise.allSettled(listed);
  if (!anyNew) return null;
  await allListed;
  const language = query.get('language') ?? '';
  prefer({
    name: preferences.peek().name || (query.get('name') ?? ''),
    ...(Object.hasOwn(LANGUAGES, language) && { language: language as Language }),
  });
  return nextAddress(query);
}

/** Where a pasted link leads in this page: a link from `addressToCarry`, or any link to a table or a family. */
export function addressInLink(link: string): string | null {
  const start = link.indexOf(`${HOME_SCREEN}?`);
  return start < 0 ? (tableAddressIn(link) ?? familyAddressIn(link)) : link.slice(start).trim();
}
