// The families that this process follows.
import type { Peers } from '../tables/peers.ts';
import { type FamilyStore, tagOf } from './family-store.ts';
import { type FamilyNews, FamilyWatch } from './watch.ts';

const IDLE_MS = 60_000;

const topicOf = (id: string): string => `family ${tagOf(id)}`;

export class FamilyWatches {
  private readonly watches = new Map<string, Promise<FamilyWatch>>();
  private readonly families: FamilyStore;
  private readonly peers: Peers;

  constructor(families: FamilyStore, peers: Peers) {
    this.families = families;
    this.peers = peers;
    families.listeners.push((id) => {
      peers.tell(topicOf(id), 'changed' satisfies FamilyNews);
      void this.watches.get(id)?.then((watch) => watch.refresh());
    });
  }

  /** Call it only for a member's request, so that strangers cannot fill the memory. */
  async find(id: string): Promise<FamilyWatch> {
    const following =
      this.watches.get(id) ??
      this.peers.follow<FamilyNews>(topicOf(id)).then((topic) => new FamilyWatch(id, this.families, topic));
    this.watches.set(id, following);
    const watch = await following;
    watch.usedAt = this.families.clock.now();
    return watch;
  }

  /** Makes up for lost notices and for the host's commands, which send none, and lets go of idle families. */
  async tend(): Promise<void> {
    for (const [id, following] of [...this.watches]) {
      const watch = await following;
      watch.repeatPresence();
      if (watch.viewers.size > 0) await watch.refresh();
      else if (this.families.clock.now() - watch.usedAt > IDLE_MS && this.watches.delete(id)) watch.close();
    }
  }

  async close(): Promise<void> {
    for (const following of this.watches.values()) (await following).close();
    this.watches.clear();
  }
}
