// Reads the link to a table, as a person would paste it.
import { quote } from '../../../core/refusal.ts';
import { familyAddressIn } from '../../../family/links.ts';
import { tableAddressIn } from '../../../room/table-links.ts';
import { WrongCall } from '../../failure.ts';

export interface TableAddress {
  /** The page's address, ending in a slash. The server's routes are below it. */
  readonly home: string;
  readonly id: string;
}

export interface Invitation extends TableAddress {
  /** From a seat's private link. */
  readonly token: string | null;
}

/** The page's address ends at the # or, where that was lost or escaped, at the table's part. */
const PAGE = /^(.*?)(?:[#?]|%(?:25)*23|\/t\/+[\da-z]{26})/is;

function homeIn(text: string): string | null {
  const page = PAGE.exec(text.slice(Math.max(0, text.search(/https?:\/\//i))))?.[1] ?? '';
  const bare = page.replace(/^[^\w[]+|\s/g, '');
  // A browser's address bar hides the scheme. A server with a port of its own seldom has a certificate.
  const address = bare.includes('://') ? bare : `${/^[^/]*:\d/.test(bare) ? 'http' : 'https'}://${bare}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return null;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/index\.html|\/*)$/, '/');
}

/** Throws `WrongCall`. */
export function readInvitation(text: string): Invitation {
  const [, id, token = null] = /^#\/t\/(\w+)(?:\?seat=(\w+))?/.exec(tableAddressIn(text) ?? '') ?? [];
  const home = homeIn(text);
  if (id && home) return { home, id, token };
  const fault = familyAddressIn(text) ? "That is a family's link" : `${quote(text)} is not a whole link to a table`;
  throw new WrongCall(`${fault}.\nCopy the invitation from the lobby, like "https://example.com/#/t/…".`, 'bad-link');
}
