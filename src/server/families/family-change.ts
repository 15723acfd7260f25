// One change to a family, and to any of its other documents. All of it is saved, or none.
import { type Act, type Family, refuse, type StoredMember } from '../../family/family.ts';
import type { DocumentChange, Documents } from '../store/documents.ts';

export const FAMILY_OWNERS = 'family/';
export const ownerOf = (id: string): string => FAMILY_OWNERS + id;

/** One of a family's documents, or null if it has none of that name. */
export async function readDocument<Value>(store: Documents, id: string, name: string): Promise<Value | null> {
  const [text] = await store.readDocuments([{ owner: ownerOf(id), name }]);
  return text === null ? null : JSON.parse(text);
}

export const noSuchFamily = (): never => refuse('no-such-family', 'There is no such family. Check the link');

export class FamilyChange implements Act {
  /** Change it in place. Its `seq` has already been raised. */
  readonly family: Family;
  readonly now: number;
  readonly store: Documents;
  by: StoredMember | null = null;
  /** Set when the family is to be deleted. */
  deleted = false;
  private readonly writes = new Map<string, DocumentChange>();

  constructor(store: Documents, family: Family, now: number) {
    this.store = store;
    this.family = family;
    this.now = now;
    family.seq++;
  }

  get documents(): DocumentChange[] {
    return [...this.writes.values()];
  }

  /** One of the family's documents, as this change has left it. */
  async read<Value>(name: string): Promise<Value | null> {
    const written = this.writes.get(`${ownerOf(this.family.id)} ${name}`);
    return written ? JSON.parse(written.text ?? 'null') : readDocument(this.store, this.family.id, name);
  }

  /** Saves one of the family's documents with the change. Null deletes it. They all go when the family does. */
  save(name: string, value: unknown): void {
    this.write({ owner: ownerOf(this.family.id), name, text: value === null ? null : JSON.stringify(value) });
  }

  /** The same for a document of any owner. */
  write(document: DocumentChange): void {
    this.writes.set(`${document.owner} ${document.name}`, document);
  }
}
