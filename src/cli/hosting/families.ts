// `potluck families list`, `show`, `remove` and `recover`.
import { quote } from '../../core/refusal.ts';
import { recoverMember } from '../../family/devices.ts';
import { currentMembers, type Family } from '../../family/family.ts';
import type { Member } from '../../family/protocol.ts';
import { familyAddress, familyIdOf, type Membership } from '../../family/wire.ts';
import { fitName, lookOf } from '../../room/names.ts';
import { systemClock } from '../../server/clock.ts';
import { FAMILY_OWNERS } from '../../server/families/family-change.ts';
import { FamilyStore } from '../../server/families/family-store.ts';
import { keyOf, LOGGED_ID_LENGTH, newToken } from '../../server/secrets.ts';
import { eachOwner } from '../../server/store/documents.ts';
import { Failure, WrongCall } from '../failure.ts';
import { harmless, print, printJson } from '../terminal/output.ts';
import { detailLines, listLines, summarise } from './family-summary.ts';
import { type StoreFlags, withStore } from './stores.ts';

export interface FamiliesFlags extends StoreFlags {
  readonly json?: boolean;
  readonly member?: string;
  readonly publicUrl?: URL;
}

/** Those whose ids start so. */
async function readAll(families: FamilyStore, start = ''): Promise<Family[]> {
  const found: Family[] = [];
  for await (const owner of eachOwner(families.store, FAMILY_OWNERS + start)) {
    const family = await families.find(owner.slice(FAMILY_OWNERS.length));
    if (family) found.push(family);
  }
  return found;
}

/** `given` is an id, its start, or a link. */
export function withFamily<Result>(
  given: string,
  flags: FamiliesFlags,
  work: (family: Family, families: FamilyStore) => Result | Promise<Result>,
): Promise<Result> {
  return withStore(flags, async (store, place) => {
    const id = familyIdOf(/(?:^|#\/f\/)(\w+)(?:[/?].*)?$/.exec(given.trim())?.[1].toLowerCase() ?? '');
    if (id.length < LOGGED_ID_LENGTH) {
      const remedy = `Give its link, or at least ${LOGGED_ID_LENGTH} characters of its id`;
      throw new Failure('no-such-family', `There is no such family. ${remedy}`);
    }
    const families = new FamilyStore(store, systemClock);
    const found = await readAll(families, id);
    if (found.length === 0) throw new Failure('no-such-family', `There is no family ${id} in ${place}`);
    if (found.length > 1) throw new WrongCall(`Several families' ids start with ${id}. Give the whole id`);
    return work(found[0], families);
  });
}

export async function list(flags: FamiliesFlags): Promise<void> {
  const found = await withStore(flags, (store) => readAll(new FamilyStore(store, systemClock)));
  const families = found.sort((a, b) => b.foundedAt - a.foundedAt).map(summarise);
  if (flags.json) printJson(families);
  else print(listLines(families));
}

export async function show(given: string, flags: FamiliesFlags): Promise<void> {
  const family = await withFamily(given, flags, summarise);
  if (flags.json) printJson(family);
  else print(detailLines(family));
}

export function remove(given: string, flags: FamiliesFlags): Promise<void> {
  return withFamily(given, flags, async ({ id, name }, families) => {
    await families.change(id, {}, (change) => {
      change.deleted = true;
    });
    await families.removeRemains(id);
    if (flags.json) printJson({ id, removed: true });
    else print([`Removed family ${id} (${harmless(name)})`]);
  });
}

type Named = Pick<Member, 'id' | 'name' | 'organiser'>;

/** The member of that name or id, or else the only organiser. */
export function memberNamed(members: readonly Named[], given: string | undefined): Named {
  const found = members.filter(({ id, name, organiser }) =>
    given === undefined ? organiser : id === given || lookOf(name) === lookOf(fitName(given)),
  );
  if (found.length === 1) return found[0];
  if (given === undefined)
    throw new WrongCall(
      `This family has ${found.length > 1 ? 'several organisers' : 'no organiser'}. Name one with --member`,
    );
  const names = harmless(members.map(({ name }) => name).join(', '));
  throw new Failure('no-such-member', `This family has no member ${quote(given)}. Its members are ${names}`);
}

export function printPrivateLink({ id, member, token }: Membership, news: string, flags: FamiliesFlags): void {
  const link = (flags.publicUrl?.href.replace(/\/*$/, '/') ?? '') + familyAddress(id, token);
  const use = flags.publicUrl ? 'Send them this private link' : "Send them the server's address with this after it";
  if (flags.json) printJson({ id, member, token, link });
  else print([`${harmless(news)}. ${use}:`, link]);
}

export function recover(given: string, flags: FamiliesFlags): Promise<void> {
  return withFamily(given, flags, async (family, families) => {
    const { id } = family;
    const { id: member, name } = memberNamed(currentMembers(family), flags.member);
    const token = newToken();
    await families.change(id, {}, (change) => recoverMember(change, member, keyOf(token)));
    const news = `${name} is an organiser, and their earlier devices and links are revoked`;
    printPrivateLink({ id, member, token }, news, flags);
  });
}
