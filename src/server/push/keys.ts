// The server's key pairs (RFC 8292). Each is named by its public half, so when two stores are merged, or two servers
// start together, every pair is kept and no subscription loses its own.
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Documents } from '../store/documents.ts';
import { KEYS } from './owners.ts';

const MOST_LISTED = 100;

export class Keys {
  private readonly store: Documents;

  constructor(store: Documents) {
    this.store = store;
  }

  /** The public halves. It makes a pair if there is none. */
  async list(): Promise<string[]> {
    const stored = await this.store.listDocuments({ owner: KEYS, limit: MOST_LISTED });
    if (stored.length > 0) return stored.map(({ name }) => name);
    const pair = generateVAPIDKeys();
    await this.store.saveDocuments({ owner: KEYS, name: pair.publicKey, text: JSON.stringify(pair), replaces: null });
    return [pair.publicKey];
  }

  async find(publicKey: string): Promise<VapidKeys | null> {
    const [text] = await this.store.readDocuments([{ owner: KEYS, name: publicKey }]);
    return text === null ? null : JSON.parse(text);
  }
}
