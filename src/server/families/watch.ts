// One family, as this process's sockets follow it: who is here on any process, and the news of each change.
import { Refused } from '../../core/refusal.ts';
import type { Family } from '../../family/family.ts';
import type { FamilySnapshot } from '../../family/protocol.ts';
import { PRESENCE_LASTS } from '../../room/attendance.ts';
import { StoreFault } from '../store/store.ts';
import type { Subscription } from '../tables/peers.ts';
import { admit, type FamilyStore } from './family-store.ts';
import { type Snapshots, snapshotsOf } from './snapshot.ts';

/** What processes tell each other: that the family has changed, or which members have a socket at the sender. */
export type FamilyNews = 'changed' | readonly string[];

export interface FamilyViewer {
  readonly token: string;
  show(snapshot: FamilySnapshot): void;
  /** The viewer has been dropped, for this reason. */
  end(error: unknown): void;
}

export class FamilyWatch {
  usedAt = 0;
  /** Each with its member, once its token has been checked. */
  readonly viewers = new Map<FamilyViewer, string | null>();
  private readonly id: string;
  private readonly families: FamilyStore;
  private readonly topic: Subscription<FamilyNews>;
  private readonly elsewhere = new Map<string, { members: readonly string[]; until: number }>();
  private latest: { family: Family; snapshots: Snapshots } | null = null;
  /** What each viewer was last shown, so that it is not shown the same again. */
  private readonly shown = new WeakMap<FamilyViewer, string>();
  private told = '';
  private reading: Promise<void> | null = null;
  private changedMeanwhile = false;

  constructor(id: string, families: FamilyStore, topic: Subscription<FamilyNews>) {
    this.id = id;
    this.families = families;
    this.topic = topic;
    topic.listen({ hear: (news, process) => this.hear(news, process), repeat: () => this.repeatPresence() });
  }

  /** The members who have a socket open, on any process. */
  get here(): Set<string> {
    const now = this.families.clock.now();
    for (const [process, { until }] of this.elsewhere) if (until <= now) this.elsewhere.delete(process);
    return new Set([...this.own, ...[...this.elsewhere.values()].flatMap(({ members }) => members)]);
  }

  private get own(): string[] {
    return [...new Set(this.viewers.values())].filter((member) => member !== null).sort();
  }

  /** Returns a function that removes it. */
  add(viewer: FamilyViewer): () => void {
    this.viewers.set(viewer, null);
    void this.refresh();
    return () => this.viewers.delete(viewer) && this.showAll();
  }

  /** Reads the family, and shows viewers whatever is new to them. Never rejects. */
  refresh(): Promise<void> {
    this.changedMeanwhile = true;
    this.reading ??= this.readWhileChanging().finally(() => {
      this.reading = null;
      if (this.changedMeanwhile && this.viewers.size > 0) void this.refresh();
    });
    return this.reading;
  }

  repeatPresence(): void {
    if (this.own.length > 0) this.topic.tell(this.own);
  }

  close(): void {
    if (this.told !== '') this.topic.tell([]);
    this.viewers.clear();
    this.topic.close();
  }

  private hear(news: FamilyNews, process: string): void {
    if (news === 'changed') void this.refresh();
    else if (Array.isArray(news)) {
      this.elsewhere.set(process, { members: news, until: this.families.clock.now() + PRESENCE_LASTS });
      this.showAll();
    }
  }

  private async readWhileChanging(): Promise<void> {
    while (this.changedMeanwhile && this.viewers.size > 0) {
      this.changedMeanwhile = false;
      // Only these came before the read, so only their tokens can be judged by it.
      const viewers = [...this.viewers.keys()];
      try {
        const family = await this.families.read(this.id);
        if (family.seq !== this.latest?.family.seq) {
          this.latest = { family, snapshots: await snapshotsOf(this.families, family) };
        }
        for (const viewer of viewers) this.check(viewer, family);
      } catch (error) {
        // Those who have been shown the family sit out an outage. It is read again every few seconds.
        const staying = (viewer: FamilyViewer): boolean => error instanceof StoreFault && this.shown.has(viewer);
        for (const viewer of viewers) if (!staying(viewer)) this.drop(viewer, error);
      }
      this.showAll();
    }
  }

  private check(viewer: FamilyViewer, family: Family): void {
    if (!this.viewers.has(viewer)) return;
    try {
      this.viewers.set(viewer, admit(family, viewer.token, this.families.clock.now()).id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.drop(viewer, error);
    }
  }

  private drop(viewer: FamilyViewer, error: unknown): void {
    if (this.viewers.delete(viewer)) viewer.end(error);
  }

  private showAll(): void {
    const { latest, own, here } = this;
    if (`${own}` !== this.told) this.topic.tell(own);
    this.told = `${own}`;
    if (!latest) return;
    const state = `${latest.family.seq} ${[...here].sort()}`;
    for (const [viewer, member] of this.viewers) {
      if (member === null || this.shown.get(viewer) === state) continue;
      this.shown.set(viewer, state);
      viewer.show(latest.snapshots(member, here));
    }
  }
}
