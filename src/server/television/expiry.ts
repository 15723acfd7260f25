import type { FamilyStore } from '../families/family-store.ts';
import type { StoredDocument } from '../store/documents.ts';
import { CODE_OWNER } from './codes.ts';
import { familyShownTo, REVIEW_MS, TELEVISION_OWNER } from './family-televisions.ts';

const AT_ONCE = 100;

/** Deletes expired codes, and the televisions of families and members that are gone. */
export async function expireTelevisions(families: FamilyStore): Promise<void> {
  const { store, clock } = families;
  async function deleteDue(owner: string, isSpent: (document: StoredDocument) => Promise<boolean>): Promise<void> {
    for (let more = true; more; ) {
      const due = await store.claimDocuments(owner, clock.now(), clock.now() + REVIEW_MS, AT_ONCE);
      for (const document of due) {
        if (await isSpent(document)) await store.saveDocuments({ ...document, text: null, replaces: document.text });
      }
      more = due.length === AT_ONCE;
    }
  }
  await deleteDue(CODE_OWNER, async () => true);
  await deleteDue(TELEVISION_OWNER, async ({ name }) => (await familyShownTo(families, name)) === null);
}
