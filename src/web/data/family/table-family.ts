// Finds the family that a table belongs to. A table never tells its family's link, so only a member's browser knows it.
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { familyIdOf } from '../../../family/wire.ts';
import { fetchFamily, fetchTableFamily } from './api.ts';
import { familyBookmarks, familyIds } from './bookmarks.ts';
import { memberToken } from './memberships.ts';
import { openFamily } from './session.ts';

export interface FamilyAtTable {
  readonly name: string;
  /** Null unless this browser is a member's. */
  readonly link: string | null;
  /** The name of the member whom this browser's seat can still claim. */
  readonly claim?: string | null;
  /** The member whose browser this is, if it holds no seat. They may be `seated` on another device. */
  readonly member?: { readonly name: string; readonly token: string; readonly seated: boolean };
}

async function amongOwnFamilies(table: string): Promise<FamilyAtTable | null> {
  for (const id of familyIds()) {
    const token = memberToken(id) ?? '';
    const family = await fetchFamily(id, token).catch(() => null);
    const seats = family?.tables.find((each) => each.id === table)?.seats;
    if (!family || !seats) continue;
    const name = family.members.find((each) => each.id === family.member)?.name ?? '';
    const seated = seats.some((player) => player?.member === family.member);
    return { name: family.name, link: family.link, member: { name, token, seated } };
  }
  return null;
}

/** Rejects with `Refused`. */
export async function findTableFamily(table: string, seatToken: string | null): Promise<FamilyAtTable | null> {
  if (seatToken === null) return amongOwnFamilies(table);
  const family = await fetchTableFamily(table, seatToken);
  return family && { ...family, link: familyBookmarks().find(({ tag }) => tag === family.tag)?.link ?? null };
}

/** Keeps a member who is at the family's table "here" on its page. Returns a function that stops it. */
export function stayHere(family: ReadonlySignal<FamilyAtTable | null | undefined>): () => void {
  const id = computed(() => family.value?.link && familyIdOf(family.value.link));
  const token = computed(() => id.value && memberToken(id.value));
  return effect(() => (id.value && token.value ? openFamily(id.value, token.value).close : undefined));
}
