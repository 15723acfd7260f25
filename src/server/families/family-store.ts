// Reads, authorises and changes families. It needs only a store, so the host's commands use it too.
import { openRequests } from '../../family/devices.ts';
import { FAMILY_FORMAT, type Family, memberWithKey, refuse, type StoredMember } from '../../family/family.ts';
import { familyIdOf } from '../../family/wire.ts';
import type { Clock } from '../../room/dependencies.ts';
import { refused } from '../refusals.ts';
import { isTableId, keyOf } from '../secrets.ts';
import { type DocumentKey, deleteDocuments, documentPages } from '../store/documents.ts';
import { type Store, StoreFault } from '../store/store.ts';
import { FamilyChange, noSuchFamily, ownerOf } from './family-change.ts';
import { Queues } from './queues.ts';
import { REMINDER_OWNERS, reminder } from './reminders.ts';

const REQUESTS_KEPT = 100;

/** The document that holds a `Family`. Every change to any of a family's documents is guarded by it. */
export const familyKey = (id: string): DocumentKey => ({ owner: ownerOf(id), name: 'family' });

/** The document that says which family was started from a table. */
export const originKey = (table: string): DocumentKey => ({ owner: `family-origin/${table}`, name: 'family' });

/** The document that says which family a calendar feed is of. */
export const calendarKey = (secret: string): DocumentKey => ({
  owner: `family-calendar/${keyOf(secret)}`,
  name: 'family',
});

export const IMPORT_OWNERS = 'family-import/';

/** The document that holds a `Family` until all its games have been imported. */
export const importKey = (id: string): DocumentKey => ({ owner: IMPORT_OWNERS + id, name: 'import' });

/** Names a family in public, and opens nothing. */
export const tagOf = (id: string): string => keyOf(`family ${id}`).slice(0, 22);

export interface ChangeOptions {
  /** The member who makes the change, who becomes its `by`. */
  readonly token?: string;
  /** From `requestOf`. A change that is asked for again is made once, and gives the same answer, which is stored. */
  readonly request?: string;
}

/** A secret that stands for one request of one sender, from which its tokens can be derived again. */
export const requestOf = (requestId: string | undefined, ...sentAs: (string | undefined)[]): string | undefined =>
  requestId && `family ${sentAs.join(' ')} ${requestId}`;

function parseFamily(text: string): Family {
  const family: Family = JSON.parse(text);
  if (family.format === FAMILY_FORMAT) return family;
  throw new StoreFault('damaged', `a family has format ${family.format}, which needs a later version`);
}

/** Whose token this is. Throws `Refused`. */
export function admit(family: Family, token: string, now: number): StoredMember {
  const key = keyOf(token);
  const member = memberWithKey(family, key);
  if (member) return member;
  if (openRequests(family, now).some((request) => request.key === key)) {
    refuse('not-approved-yet', 'An organiser has not let this device in yet');
  }
  throw refused('bad-token', 'That token is of no member of this family');
}

/** Each method takes a family's id, or any link that it has had. They throw `Refused` and `StoreFault`. */
export class FamilyStore {
  /** Called after this process has saved a change. */
  readonly listeners: ((id: string) => void)[] = [];
  readonly store: Store;
  readonly clock: Clock;
  private readonly queues = new Queues();

  constructor(store: Store, clock: Clock) {
    this.store = store;
    this.clock = clock;
  }

  async find(link: string): Promise<Family | null> {
    const text = await this.textOf(link);
    return text === null ? null : parseFamily(text);
  }

  async read(link: string): Promise<Family> {
    return (await this.find(link)) ?? noSuchFamily();
  }

  /** The family, if the token is a member's. */
  async readAs(link: string, token: string): Promise<{ family: Family; member: StoredMember }> {
    const family = await this.read(link);
    return { family, member: admit(family, token, this.clock.now()) };
  }

  /** Saves a new family, and what `make` adds to it. False if its id, or its table, already has one. */
  async create(family: Family, make: (change: FamilyChange) => unknown): Promise<boolean> {
    const change = new FamilyChange(this.store, family, this.clock.now());
    await make(change);
    const head = { ...familyKey(family.id), text: JSON.stringify(family) };
    const origin = family.origin === null ? [] : [{ ...originKey(family.origin), text: JSON.stringify(family.id) }];
    const [first, ...others] = [...origin, head, ...change.documents];
    return this.store.saveDocuments({ ...first, replaces: null }, others);
  }

  /** `make` is run again, on the newer family, if another process changes it first. So it must do nothing else. */
  change<Answer>(
    link: string,
    { token, request: secret }: ChangeOptions,
    make: (change: FamilyChange) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    const request = secret && keyOf(secret);
    return this.queues.run(familyIdOf(link), async () => {
      for (;;) {
        const replaces = (await this.textOf(link)) ?? noSuchFamily();
        const change = new FamilyChange(this.store, parseFamily(replaces), this.clock.now());
        const { family, now } = change;
        // Before the token is checked, since the first request may have revoked it.
        const earlier = family.handled.find((each) => each.request === request);
        if (earlier) return earlier.answer as Answer;
        if (token !== undefined) change.by = admit(family, token, now);
        const answer = await make(change);
        if (request) family.handled = [...family.handled.slice(1 - REQUESTS_KEPT), { request, answer }];
        if (await this.save(change, replaces)) return answer;
      }
    });
  }

  /** Deletes the other documents of a family that has been deleted, a page at a time, since there can be many. */
  async removeRemains(id: string): Promise<void> {
    for await (const page of documentPages(this.store, ownerOf(id))) await deleteDocuments(this.store, page);
    await this.store.removeOwner(ownerOf(id));
    await this.store.removeOwner(REMINDER_OWNERS + id);
  }

  private async save(change: FamilyChange, replaces: string): Promise<boolean> {
    const { family, now, deleted } = change;
    const { id, origin, members, tables, seq } = family;
    if (members.some(({ revokedAt }) => revokedAt === seq)) {
      for (const table of tables) change.write(reminder(id, table.id, 0, now));
    }
    if (deleted) change.write(reminder(id, null, 0, now));
    if (deleted && origin !== null) change.write({ ...originKey(origin), text: null });
    if (deleted && family.calendar) change.write({ ...calendarKey(family.calendar), text: null });
    const text = deleted ? null : JSON.stringify(family);
    if (!(await this.store.saveDocuments({ ...familyKey(id), text, replaces }, change.documents))) return false;
    for (const listener of this.listeners) listener(id);
    return true;
  }

  private async textOf(link: string): Promise<string | null> {
    const id = familyIdOf(link);
    return isTableId(id) ? (await this.store.readDocuments([familyKey(id)]))[0] : null;
  }
}
