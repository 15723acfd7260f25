import { expect, test } from 'vitest';
import { readInvitation } from './invitation.ts';

const id = '0123456789abcdefghjkmnpqrs';

test.each([
  [`http://localhost:4747/#/t/${id}`, 'http://localhost:4747/'],
  [`  "https://example.com/Games/Cards/#/t/${id}"\n`, 'https://example.com/Games/Cards/'],
  [`Play? <https://example.com/cards#/t/${id.toUpperCase()}>.`, 'https://example.com/cards/'],
  [`“https://example.com/cards/index.html?fbclid=1#/t/${id}”`, 'https://example.com/cards/'],
  [`https://example.com/cards/%23/t/${id}`, 'https://example.com/cards/'],
  [`https://example.com/t/${id}`, 'https://example.com/'],
  [`https://exam\nple.com/#/t/${id.slice(0, 9)} ${id.slice(9)}`, 'https://example.com/'],
  [`'example.com/#/t/${id}'`, 'https://example.com/'],
  [`[::1]:4747/#/t/${id}`, 'http://[::1]:4747/'],
])('%j leads to its table', (link, home) => {
  expect(readInvitation(link)).toEqual({ home, id, token: null });
});

test.each(['', id, `#/t/${id}`, 'https://example.com/', 'https://example.com/#/t/abc', `ftp://example.com/#/t/${id}`])(
  '%j is refused',
  (link) => expect(() => readInvitation(link)).toThrow('is not a whole link to a table'),
);

test("a private link brings its token, and a family's link is named as one", () => {
  expect(readInvitation(`https://example.com/#/t/${id}?seat=abc123`).token).toBe('abc123');
  expect(() => readInvitation(`https://example.com/#/f/${id}`)).toThrow("a family's link");
});
