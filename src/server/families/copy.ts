// Copies families to another store. A family's documents agree with each other, so it is copied whole or left alone.
import { keyOf } from '../secrets.ts';
import { type DocumentChange, type Documents, documentPages, eachOwner, LOCAL_OWNER } from '../store/documents.ts';
import { FAMILY_OWNERS, ownerOf } from './family-change.ts';
import { familyKey } from './family-store.ts';

export interface CopiedFamilies {
  /** Those that were new to the target, or had changed only in the source, and how many games they have. */
  families: number;
  games: number;
  unchanged: number;
  /** Those that have changed in both stores. The target's is left as it is. */
  readonly diverged: string[];
}

/** Holds a hash of the family as it was last copied, which tells in which store it has changed since. */
const markKey = (id: string) => ({ owner: LOCAL_OWNER, name: `family-copied/${id}` });
const markOf = (head: string | null): string | null => head && JSON.stringify(keyOf(head));

/** The head goes last, so that a new family is not seen before it is whole. */
async function copyFamily(source: Documents, target: Documents, id: string, head: string, held: string | null) {
  const key = familyKey(id);
  async function save(text: string | null, others: DocumentChange[]): Promise<void> {
    if (await target.saveDocuments({ ...key, text, replaces: held }, others)) return;
    throw new Error('a family was changed while it was being copied');
  }
  for await (const page of documentPages(source, ownerOf(id))) {
    await save(
      held,
      page.filter(({ name }) => name !== key.name),
    );
  }
  if ((await source.readDocuments([key]))[0] !== head)
    throw new Error('a family was changed while it was being copied');
  await save(head, [{ ...markKey(id), text: markOf(head) }]);
}

/** It can be run again. */
export async function copyFamilies(source: Documents, target: Documents): Promise<CopiedFamilies> {
  const outcome: CopiedFamilies = { families: 0, games: 0, unchanged: 0, diverged: [] };
  for await (const owner of eachOwner(source, FAMILY_OWNERS)) {
    const id = owner.slice(FAMILY_OWNERS.length);
    const [head] = await source.readDocuments([familyKey(id)]);
    if (head === null) continue;
    const [held, mark] = await target.readDocuments([familyKey(id), markKey(id)]);
    if (held === head || mark === markOf(head)) outcome.unchanged++;
    else if (mark !== markOf(held)) outcome.diverged.push(id);
    else {
      await copyFamily(source, target, id, head, held);
      outcome.families++;
      outcome.games += JSON.parse(head).gameCount;
    }
  }
  return outcome;
}
