import { createHash, randomBytes } from 'node:crypto';

// Only letters and digits, since chat apps leave a link's last punctuation out of it.
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** At five bits each: 130 bits, and 200. */
export const ID_LENGTH = 26;
const TOKEN_LENGTH = 40;
const TABLE_ID = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

const toAlphabet = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
const hash = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Random, unless it is derived from a secret so that a repeated request gets the same one. */
const secretOf = (length: number, source: string | undefined): string =>
  toAlphabet(
    source === undefined ? randomBytes(length) : createHash('sha512').update(source).digest().subarray(0, length),
  );

export const newTableId = (request?: string): string => secretOf(ID_LENGTH, request && `table ${request}`);
export const newToken = (request?: string): string => secretOf(TOKEN_LENGTH, request && `token ${request}`);
export const isTableId = (text: string): boolean => TABLE_ID.test(text);

/** What is stored in a token's place. */
export const keyOf = (token: string): string => hash(token).toString('base64url');

/** The same for everyone who asks, on any process, so that only one rematch is ever made. */
export const rematchIdOf = (id: string): string => toAlphabet(hash(`rematch ${id}`).subarray(0, ID_LENGTH));

export const LOGGED_ID_LENGTH = 8;

/** An id lets its holder watch and sit, so logs get only enough of it to find the table in the store. */
export const loggedId = (id: string): string => id.slice(0, LOGGED_ID_LENGTH);
