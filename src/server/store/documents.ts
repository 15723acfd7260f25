// What a store keeps beside the tables' logs: named pieces of JSON, grouped by what they belong to.

/** Both parts are printable ASCII. An owner starts with its kind, as in `family/ID`. */
export interface DocumentKey {
  readonly owner: string;
  readonly name: string;
}

/** The owner of what concerns only this store's own processes, and is not copied to another store. */
export const LOCAL_OWNER = 'store/local';

export interface StoredDocument extends DocumentKey {
  /** JSON. */
  readonly text: string;
  /** When some process should attend to it, in whole milliseconds since 1970; null for never. */
  readonly dueAt: number | null;
}

export interface DocumentChange extends DocumentKey {
  /** Null deletes the document. */
  readonly text: string | null;
  readonly dueAt?: number | null;
}

export interface GuardedChange extends DocumentChange {
  /** The text that its writer read, or null if there was no such document. */
  readonly replaces: string | null;
}

export interface DocumentRange {
  readonly owner: string;
  /** What the names start with. */
  readonly prefix?: string;
  /** The last name of the page before. */
  readonly after?: string;
  readonly descending?: boolean;
  readonly limit: number;
}

/** Its methods reject with `StoreFault`. Nothing here expires by itself. */
export interface Documents {
  /**
   * Makes all the changes durably, each to a different document. It makes none, and gives false, if the first does not
   * find the text that it replaces.
   */
  saveDocuments(first: GuardedChange, others?: readonly DocumentChange[]): Promise<boolean>;
  /** Each key's text, or null where there is none. */
  readDocuments(keys: readonly DocumentKey[]): Promise<(string | null)[]>;
  /** In order of name. */
  listDocuments(range: DocumentRange): Promise<StoredDocument[]>;
  /** The owners that start with `prefix`, in order, from the first after `after`. */
  listOwners(prefix: string, after: string, limit: number): Promise<string[]>;
  /** Due documents whose owners start with `prefix`. They are postponed to `retryAt`, so each goes to one caller. */
  claimDocuments(prefix: string, now: number, retryAt: number, limit: number): Promise<StoredDocument[]>;
  removeOwner(owner: string): Promise<void>;
}

/** Sorts after every key that starts with this prefix. */
export const endOf = (prefix: string): string => `${prefix}\x7f`;

/** A range's names are at least the first of these, and lie strictly between the other two. */
export function boundsOf({ prefix = '', after, descending }: DocumentRange): [string, string, string] {
  const end = endOf(prefix);
  if (after === undefined) return [prefix, '', end];
  return descending ? [prefix, '', after < end ? after : end] : [prefix, after, end];
}

/** Deletes documents that were read together. It does nothing if another process has got to the first of them. */
export async function deleteDocuments(store: Documents, [first, ...others]: readonly StoredDocument[]): Promise<void> {
  const deletions = others.map((document) => ({ ...document, text: null }));
  if (first) await store.saveDocuments({ ...first, text: null, replaces: first.text }, deletions);
}

const PAGE = 200;

/** Every owner that starts with `prefix`. */
export async function* eachOwner(store: Documents, prefix = ''): AsyncGenerator<string> {
  for (let page = await store.listOwners(prefix, '', PAGE); page.length > 0; ) {
    yield* page;
    page = await store.listOwners(prefix, page[page.length - 1], PAGE);
  }
}

/** An owner's documents, a page at a time, so that no one query holds up the tables. */
export async function* documentPages(store: Documents, owner: string, prefix = ''): AsyncGenerator<StoredDocument[]> {
  for (let after: string | undefined; ; ) {
    const page = await store.listDocuments({ owner, prefix, after, limit: PAGE });
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    after = page[page.length - 1].name;
  }
}
