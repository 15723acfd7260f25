// Who is connected to a table. This is kept only in memory, and is lost when the process ends.
import { earliest } from './earliest.ts';
import type { TableSnapshot } from './protocol.ts';
import { type RoomState, seatOfKey } from './state.ts';

/** The people who are at a table through one process. */
export interface Presence {
  readonly connected: readonly number[];
  /** The connected seats whose every page here is out of sight. Left out when there are none. */
  readonly hidden?: readonly number[];
  /** Seats that have made a request lately. */
  readonly active: readonly number[];
  /** For each seat that has a page open, the latest summary that it has dismissed: -1 for none yet. */
  readonly dismissed: Readonly<Record<number, number>>;
}

/**
 * How long someone counts as here after a request, or after another process reports them. Report again well within it.
 */
export const PRESENCE_LASTS = 30_000;

export interface Viewer<Shown = TableSnapshot> {
  /** Null for a spectator. One whose key stops working becomes a spectator. */
  readonly key: string | null;
  /** Whether it shows summaries, and so holds up bots and clocks until it dismisses them. */
  readonly page: boolean;
  /** Whether it reconnected automatically. The person did not ask to return, so a stand-in keeps playing. */
  readonly reconnect?: boolean;
  /** Whether its snapshots carry the engine's events. */
  readonly events?: boolean;
  onChange(snapshot: Shown): void;
}

const ascending = (seats: readonly (number | null)[]): number[] =>
  [...new Set(seats)].filter((seat) => seat !== null).sort((a, b) => a - b);

export class Attendance<Shown> {
  readonly viewers = new Set<Viewer<Shown>>();
  /** The viewers that have said that nobody is looking at them. */
  readonly hidden = new WeakSet<Viewer<Shown>>();
  /** By seat: the latest summary that any of its pages, on any process, has dismissed. A person reads it only once. */
  private readonly dismissed: number[] = [];
  private readonly requests = new Map<string, number>();
  private readonly elsewhere = new Map<string, Presence & { readonly until: number }>();
  /** By seat: when it was last known to be here. */
  private readonly leftAt: number[] = [];
  private readonly since: number;
  private presentBefore: readonly number[] = [];

  /** As of the last `update`: this process's people, and all processes' together. */
  own: Presence = { connected: [], active: [], dismissed: {} };
  all: Presence = this.own;

  constructor(now: number) {
    this.since = now;
  }

  /** Returns whether anything changed. */
  noteRequest(key: string, now: number): boolean {
    const until = this.requests.get(key) ?? 0;
    this.requests.set(key, now + PRESENCE_LASTS);
    return until <= now;
  }

  /** Returns whether anything changed. */
  dismiss(seat: number, round: number): boolean {
    if (round <= (this.dismissed[seat] ?? -1)) return false;
    this.dismissed[seat] = round;
    return true;
  }

  hear(process: string, presence: Presence, now: number): void {
    // A process of an earlier release sends null when no page is open.
    const dismissed = presence.dismissed ?? {};
    for (const [seat, round] of Object.entries(dismissed)) this.dismiss(Number(seat), round);
    this.elsewhere.set(process, { ...presence, dismissed, until: now + PRESENCE_LASTS });
  }

  update(room: RoomState, now: number): void {
    for (const [key, until] of this.requests) if (until <= now) this.requests.delete(key);
    for (const [process, { until }] of this.elsewhere) if (until <= now) this.elsewhere.delete(process);
    const viewers = [...this.viewers];
    const connected = ascending(viewers.map(({ key }) => seatOfKey(room, key)));
    const looking = viewers.filter((viewer) => !this.hidden.has(viewer)).map(({ key }) => seatOfKey(room, key));
    const hidden = connected.filter((seat) => !looking.includes(seat));
    this.own = {
      connected,
      ...(hidden.length > 0 && { hidden }),
      active: ascending([...this.requests.keys()].map((key) => seatOfKey(room, key))),
      dismissed: this.dismissedBy(viewers.map(({ key, page }) => (page ? seatOfKey(room, key) : null))),
    };
    const everywhere = [this.own, ...this.elsewhere.values()];
    this.all = {
      connected: ascending(everywhere.flatMap(({ connected }) => connected)),
      active: ascending(everywhere.flatMap(({ active }) => active)),
      dismissed: this.dismissedBy(everywhere.flatMap(({ dismissed }) => Object.keys(dismissed).map(Number))),
    };
    for (const seat of this.presentBefore) this.leftAt[seat] = now;
    this.presentBefore = [...this.all.connected, ...this.all.active];
  }

  private dismissedBy(seats: readonly (number | null)[]): Presence['dismissed'] {
    return Object.fromEntries(ascending(seats).map((seat) => [seat, this.dismissed[seat] ?? -1]));
  }

  isLooking(seat: number): boolean {
    const everywhere = [this.own, ...this.elsewhere.values()];
    return everywhere.some(({ connected, hidden }) => connected.includes(seat) && !hidden?.includes(seat));
  }

  get anyoneHere(): boolean {
    return this.presentBefore.length > 0;
  }

  get anyPage(): boolean {
    for (const { page } of this.viewers) if (page) return true;
    return false;
  }

  /** Null while they are here. */
  goneFor(seat: number, now: number): number | null {
    return this.presentBefore.includes(seat) ? null : now - (this.leftAt[seat] ?? this.since);
  }

  /** When the next presence expires, and `update` should be called. */
  get lapsesAt(): number | null {
    if (this.requests.size + this.elsewhere.size === 0) return null;
    return earliest(...this.requests.values(), ...[...this.elsewhere.values()].map(({ until }) => until));
  }
}
