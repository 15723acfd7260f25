import { createHash, timingSafeEqual } from 'node:crypto';
import { refused } from '../refusals.ts';
import type { RateLimits } from './rate-limits.ts';

/** Without what a phone's keyboard changes unasked: capitals, spaces, curly quotes and the form of accents. */
const asMeant = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();

/** Digests all have one length, so the time that a comparison takes tells nothing. */
const digestOf = (text: string): Buffer => createHash('sha256').update(asMeant(text)).digest();

/** What must be known to make a table or a family. A server that has none lets everyone. */
export class Passphrase {
  private readonly digest: Buffer | null;
  private readonly limits: RateLimits;

  constructor(text: string | null, limits: RateLimits) {
    this.digest = text === null ? null : digestOf(text);
    this.limits = limits;
  }

  /** Throws `Refused`. */
  require(caller: string, given: string | null | undefined): void {
    if (!this.digest) return;
    // Sending none is how a page finds out that one is needed, so it is not a guess.
    if (!given) throw refused('bad-passphrase', 'This server needs its "passphrase" for that. Ask whoever runs it');
    // Before the comparison, or a guesser could go on past the limit until an answer differed.
    this.limits.requireAllowance('guessesPerMinute', caller);
    if (timingSafeEqual(digestOf(given), this.digest)) return;
    this.limits.spend('guessesPerMinute', caller);
    throw refused('bad-passphrase', "That is not this server's passphrase");
  }
}
