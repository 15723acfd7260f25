// The televisions that have joined a family. Each has a document under its token's hash, which leads to the family.
import { type Family, memberBehind, requireOrganiser } from '../../family/family.ts';
import { TELEVISIONS_A_FAMILY } from '../../family/television.ts';
import type { FamilyChange } from '../families/family-change.ts';
import type { FamilyStore } from '../families/family-store.ts';
import type { DocumentKey } from '../store/documents.ts';
import { badCode, type FamilyInvitation } from './codes.ts';

export const TELEVISION_OWNER = 'television/joined';
/** How often a television's document is looked at, to see whether its family has gone. */
export const REVIEW_MS = 24 * 3600_000;
const LIST = 'televisions';

/** One of the family's documents. */
interface Televisions {
  /** Oldest first. */
  readonly keys: readonly string[];
  /** The family's `seq` when they were last put out. Codes from before then are void. */
  readonly putOutAt: number;
}

const televisionKey = (key: string): DocumentKey => ({ owner: TELEVISION_OWNER, name: key });

const listIn = async (change: FamilyChange): Promise<Televisions> =>
  (await change.read<Televisions>(LIST)) ?? { keys: [], putOutAt: 0 };

function remove(change: FamilyChange, keys: readonly string[]): void {
  for (const key of keys) change.write({ ...televisionKey(key), text: null });
}

/** Null if the family is gone, or the member has been removed: their televisions go with them. */
async function inviting(families: FamilyStore, invitation: FamilyInvitation): Promise<Family | null> {
  const family = await families.find(invitation.family);
  const member = family && memberBehind(family, invitation.member);
  return member && !member.removed ? family : null;
}

/** Throws `Refused`. */
export async function addTelevision(families: FamilyStore, invitation: FamilyInvitation, key: string): Promise<void> {
  if (!(await inviting(families, invitation))) throw badCode();
  await families.change(invitation.family, {}, async (change) => {
    const { keys, putOutAt } = await listIn(change);
    if (invitation.seq < putOutAt) throw badCode();
    const all = [...new Set([...keys, key])];
    remove(change, all.slice(0, -TELEVISIONS_A_FAMILY));
    change.save(LIST, { keys: all.slice(-TELEVISIONS_A_FAMILY), putOutAt } satisfies Televisions);
    change.write({ ...televisionKey(key), text: JSON.stringify(invitation), dueAt: change.now + REVIEW_MS });
  });
}

export async function putOutTelevisions(change: FamilyChange): Promise<void> {
  requireOrganiser(change);
  remove(change, (await listIn(change)).keys);
  change.save(LIST, { keys: [], putOutAt: change.family.seq } satisfies Televisions);
}

/** The family that a television may see, if any. */
export async function familyShownTo(families: FamilyStore, key: string): Promise<Family | null> {
  const [text] = await families.store.readDocuments([televisionKey(key)]);
  return text === null ? null : inviting(families, JSON.parse(text));
}
