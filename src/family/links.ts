import { plainLink } from '../room/table-links.ts';
import { familyAddress } from './wire.ts';

/** The page's own address for the family that a part of a URL leads to, however it was passed on. */
export function familyAddressIn(url: string): string | null {
  const plain = plainLink(url);
  // A link that has replaced the id is twice as long.
  const link = /\bf\/+((?:[\da-z]{26}){1,2})/.exec(plain)?.[1];
  return link ? familyAddress(link, /\bmember=([\da-z]{1,40})/.exec(plain)?.[1]) : null;
}
