// All that a server does for families, put together.
import type { FamilySnapshot } from '../../family/protocol.ts';
import { familyIdOf } from '../../family/wire.ts';
import type { Invitation } from '../push/outbox.ts';
import { isTableId } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import type { Services } from '../tables/hosted-table.ts';
import type { RoomCache } from '../tables/room-cache.ts';
import { isInvited } from './calls.ts';
import type { FamilyChange } from './family-change.ts';
import { type ChangeOptions, FamilyStore } from './family-store.ts';
import { FamilyTables } from './family-tables.ts';
import { FollowUp } from './follow-up.ts';
import type { Visitor } from './seats.ts';
import { snapshotsOf } from './snapshot.ts';
import { FamilyWatches } from './watches.ts';

export class Families {
  readonly stored: FamilyStore;
  readonly tables: FamilyTables;
  readonly followUp: FollowUp;
  readonly watches: FamilyWatches;

  constructor(store: Store, rooms: RoomCache, services: Services) {
    const { clock, reminders, peers } = services;
    this.stored = new FamilyStore(store, clock);
    this.followUp = new FollowUp(this.stored, rooms, services);
    this.tables = new FamilyTables(this.stored, rooms, reminders, this.followUp);
    this.watches = new FamilyWatches(this.stored, peers);
    reminders.onStored = (id) => void this.followUp.attempt(id);
  }

  /** The family for one of its members, with every game that has ended on any process. Throws `Refused`. */
  async visit(link: string, token: string): Promise<Visitor> {
    // First, since another process may be counting a game, and its reminder goes only once it has.
    if (isTableId(familyIdOf(link))) await this.followUp.attempt(familyIdOf(link));
    return { ...(await this.stored.readAs(link, token)), token };
  }

  /** `FamilyStore.change`, which resolves only once the seats that the change revokes have been reissued. */
  async change<Answer>(
    link: string,
    options: ChangeOptions,
    make: (change: FamilyChange) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    const answer = await this.stored.change(link, options, make);
    await this.followUp.attempt(familyIdOf(link));
    return answer;
  }

  async snapshot({ family, member }: Visitor): Promise<FamilySnapshot> {
    const [snapshots, watch] = await Promise.all([
      this.tables.withoutMissing(family).then((current) => snapshotsOf(this.stored, current)),
      this.watches.find(family.id),
    ]);
    return snapshots(member.id, watch.here);
  }

  /** Whether a device should still be told that a table has opened. */
  readonly stillInvited = async (device: string, invitation: Invitation): Promise<boolean> =>
    isInvited(await this.stored.find(invitation.family), device, invitation);

  async close(): Promise<void> {
    await Promise.all([this.watches.close(), this.followUp.idle()]);
  }
}
