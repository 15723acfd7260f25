// Recognises a table's link after chat apps, mail programs and people have passed it on.

/** An escape of an ASCII character, however many times it was escaped again. */
const ESCAPE = /%(?:25)*([2-7][\da-f])/gi;
/** Escapes of other characters, and spaces: a long link may be broken with them, even invisibly. */
const BREAKS = /%[\da-f]{2}|[^!-~]/g;

/** A link without its escapes, capitals and breaks. */
export const plainLink = (link: string): string =>
  link
    .replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .toLowerCase()
    .replace(BREAKS, '');

/**
 * The page's own address for the table that a part of a URL leads to: `#/t/ID`, or `#/t/ID?seat=TOKEN`. Ids and tokens
 * are small letters and digits, of a fixed length, so whatever is around them can be left out.
 */
export function tableAddressIn(link: string): string | null {
  const plain = plainLink(link);
  const id = /\bt\/+([\da-z]{26})/.exec(plain)?.[1];
  const seat = /\bseat=[\da-z]{1,40}/.exec(plain)?.[0];
  return id ? `#/t/${id}${seat ? `?${seat}` : ''}` : null;
}
