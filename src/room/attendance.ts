// Who is at a table. It is not in the log: it belongs to the moment, and dies with a process.
import { earliest } from './advance.ts';
import type { TableSnapshot } from './protocol.ts';
import { type RoomState, seatOfKey } from './state.ts';

/** One process's people at a table. */
export interface Presence {
  readonly connected: readonly number[];
  /** Seats that have made a request lately. */
  readonly active: readonly number[];
  /** The latest summary that all its seated pages have dismissed: -1 for none yet, null if it has no such pages. */
  readonly dismissed: number | null;
}

/** How long a request, or another process's word, shows that someone is here. Repeat a presence well within it. */
export const PRESENCE_LASTS = 30_000;

export interface Viewer {
  /** Null for a spectator. One whose key stops working becomes a spectator. */
  readonly key: string | null;
  /** Whether it shows summaries, and so holds up bots and clocks until it dismisses them. */
  readonly page: boolean;
  onChange(snapshot: TableSnapshot): void;
}

const ascending = (seats: readonly (number | null)[]): number[] =>
  [...new Set(seats)].filter((seat) => seat !== null).sort((a, b) => a - b);

export class Attendance {
  /** Each with the latest summary that it dismissed. */
  readonly viewers = new Map<Viewer, number>();
  private readonly requests = new Map<string, number>();
  private readonly elsewhere = new Map<string, Presence & { readonly until: number }>();
  /** By seat: when it was last known to be here. */
  private readonly leftAt: number[] = [];
  private readonly since: number;
  private presentBefore: readonly number[] = [];

  /** As of the last `update`: this process's people, and all processes' together. */
  own: Presence = { connected: [], active: [], dismissed: null };
  all: Presence = this.own;

  constructor(now: number) {
    this.since = now;
  }

  /** Says whether this is news. */
  noteRequest(key: string, now: number): boolean {
    const until = this.requests.get(key) ?? 0;
    this.requests.set(key, now + PRESENCE_LASTS);
    return until <= now;
  }

  hear(process: string, presence: Presence, now: number): void {
    this.elsewhere.set(process, { ...presence, until: now + PRESENCE_LASTS });
  }

  update(room: RoomState, now: number): void {
    for (const [key, until] of this.requests) if (until <= now) this.requests.delete(key);
    for (const [process, { until }] of this.elsewhere) if (until <= now) this.elsewhere.delete(process);
    const seated = [...this.viewers].filter(([{ key }]) => seatOfKey(room, key) !== null);
    this.own = {
      connected: ascending(seated.map(([{ key }]) => seatOfKey(room, key))),
      active: ascending([...this.requests.keys()].map((key) => seatOfKey(room, key))),
      dismissed: earliest(...seated.map(([{ page }, dismissed]) => (page ? dismissed : null))),
    };
    const everywhere = [this.own, ...this.elsewhere.values()];
    this.all = {
      connected: ascending(everywhere.flatMap(({ connected }) => connected)),
      active: ascending(everywhere.flatMap(({ active }) => active)),
      dismissed: earliest(...everywhere.map(({ dismissed }) => dismissed)),
    };
    for (const seat of this.presentBefore) this.leftAt[seat] = now;
    this.presentBefore = [...this.all.connected, ...this.all.active];
  }

  get anyoneHere(): boolean {
    return this.presentBefore.length > 0;
  }

  /** Null while they are here. */
  goneFor(seat: number, now: number): number | null {
    return this.presentBefore.includes(seat) ? null : now - (this.leftAt[seat] ?? this.since);
  }

  /** When `update` would next find something lapsed. */
  get lapsesAt(): number | null {
    return earliest(...this.requests.values(), ...[...this.elsewhere.values()].map(({ until }) => until));
  }
}
