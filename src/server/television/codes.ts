// The short codes by which a television joins. They are documents, so any process can take any other's.
import { randomInt } from 'node:crypto';
import { CODE_DIGITS, CODE_MINUTES, type TelevisionCode } from '../../family/television.ts';
import { refused } from '../refusals.ts';
import { keyOf } from '../secrets.ts';
import type { DocumentKey, Documents } from '../store/documents.ts';

export const CODE_OWNER = 'television/codes';

export interface FamilyInvitation {
  readonly family: string;
  /** Who asked for the code. */
  readonly member: string;
  /** The family's `seq` at the time. */
  readonly seq: number;
}

export type Invitation = { readonly table: string } | FamilyInvitation;

interface StoredCode {
  readonly to: Invitation;
  readonly until: number;
  /** The key of the television that took it, which may ask again if its answer was lost. */
  readonly takenBy?: string;
}

const codeKey = (code: string): DocumentKey => ({ owner: CODE_OWNER, name: keyOf(code) });

export const badCode = (): Error =>
  refused('bad-code', 'That code is wrong, has been used or has expired. Ask for a new one');

export async function makeCode(store: Documents, to: Invitation, now: number): Promise<TelevisionCode> {
  const seconds = 60 * CODE_MINUTES;
  const until = now + 1000 * seconds;
  const text = JSON.stringify({ to, until } satisfies StoredCode);
  for (;;) {
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    if (await store.saveDocuments({ ...codeKey(code), text, dueAt: until, replaces: null })) return { code, seconds };
  }
}

/** A code serves one television. Throws `Refused`. */
export async function takeCode(store: Documents, code: string, key: string, now: number): Promise<Invitation> {
  for (;;) {
    const [replaces] = await store.readDocuments([codeKey(code)]);
    if (replaces === null) throw badCode();
    const { to, until, takenBy = key }: StoredCode = JSON.parse(replaces);
    if (until <= now || takenBy !== key) throw badCode();
    const text = JSON.stringify({ to, until, takenBy } satisfies StoredCode);
    if (await store.saveDocuments({ ...codeKey(code), text, dueAt: until, replaces })) return to;
  }
}
