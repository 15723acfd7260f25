import { refused } from '../refusals.ts';

/** The token in an Authorization header, if it has one. */
export const tokenIn = (authorization = ''): string | undefined => /^Bearer +(\S+) *$/i.exec(authorization)?.[1];

/** Throws `Refused`. */
export function requireToken(authorization: string | undefined): string {
  const token = tokenIn(authorization);
  if (token === undefined) throw refused('bad-token', 'Send the token as "Authorization: Bearer TOKEN"');
  return token;
}
