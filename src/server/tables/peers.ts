// What the processes of one store tell each other. Nothing depends on a notice arriving: it only makes things prompt.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isObject } from '../../core/is-object.ts';
import { PRESENCE_LASTS, type Presence } from '../../room/attendance.ts';
import type { Clock } from '../../room/dependencies.ts';
import { grouped } from '../store/grouped.ts';
import type { Channel } from '../store/store.ts';

/** Tables go by their tag, since anyone who can connect to the database can listen. */
type Notice =
  | readonly ['grew', tag: string, length: number, stamp: number]
  | readonly ['here', tag: string, process: string, presence: Presence]
  /** From a process that has just started listening. */
  | readonly ['who'];

/** How long a starting server waits to hear who is connected to the others, so that it takes nobody for absent. */
const WAIT_FOR_PEERS_MS = 250;

/** A table's tag is half of its id: long enough to be unique, and too short to open the table with. */
export const tagOf = (id: string): string => id.slice(0, id.length / 2);

export const NOBODY: Presence = { connected: [], active: [], dismissed: {} };
export const isNobody = ({ connected, active }: Presence): boolean => connected.length + active.length === 0;

const isPresence = (value: unknown): value is Presence =>
  isObject(value) && Array.isArray(value.connected) && Array.isArray(value.active);

export interface PeerListener {
  grew(tag: string, length: number, stamp: number): void;
  here(tag: string, process: string, presence: Presence): void;
  /** Another process needs to hear of everyone who is here. */
  asked(): void;
  missed(): void;
}

export class Peers {
  private readonly process = randomBytes(6).toString('base64url');
  /**
   * By tag and process. Kept for tables that are not in memory too, so that a table knows who is here as soon as it
   * loads.
   */
  private readonly directory = new Map<string, Map<string, { presence: Presence; until: number }>>();
  private readonly channel: Channel;
  private readonly clock: Clock;
  private readonly send: (notice: Notice) => Promise<void>;
  /** Settles once every queued notice is sent or lost. */
  told: Promise<void> = Promise.resolve();

  constructor(channel: Channel, clock: Clock) {
    this.channel = channel;
    this.clock = clock;
    this.send = grouped((notices: Notice[]) => channel.send(notices).catch(() => {}));
  }

  async listen(listener: PeerListener): Promise<void> {
    const missed = (): void => {
      this.tell(['who']);
      listener.missed();
    };
    await this.channel.listen((notice) => Array.isArray(notice) && this.hear(notice as never, listener), missed);
    this.tell(['who']);
    if (this.hasCompany()) await sleep(WAIT_FOR_PEERS_MS);
  }

  /** Whether another process may have written what this one has not heard of. */
  hasCompany(): boolean {
    return this.channel.hasCompany();
  }

  tellAppend(id: string, length: number, stamp: number): void {
    this.tell(['grew', tagOf(id), length, stamp]);
  }

  tellPresence(id: string, presence: Presence): void {
    this.tell(['here', tagOf(id), this.process, presence]);
  }

  presencesAt(id: string): [process: string, presence: Presence][] {
    return [...(this.directory.get(tagOf(id)) ?? [])].map(([process, { presence }]) => [process, presence]);
  }

  forgetSilent(): void {
    const now = this.clock.now();
    for (const [tag, processes] of this.directory) {
      for (const [process, { until }] of processes) if (until <= now) processes.delete(process);
      if (processes.size === 0) this.directory.delete(tag);
    }
  }

  private tell(notice: Notice): void {
    this.told = this.send(notice);
  }

  private hear(notice: Notice, listener: PeerListener): void {
    if (notice[0] === 'grew' && Number.isInteger(notice[2])) listener.grew(notice[1], notice[2], notice[3]);
    else if (notice[0] === 'who') listener.asked();
    else if (notice[0] === 'here' && isPresence(notice[3])) {
      const [, tag, process, presence] = notice;
      const processes = this.directory.get(tag) ?? new Map();
      this.directory.set(tag, processes.set(process, { presence, until: this.clock.now() + PRESENCE_LASTS }));
      listener.here(tag, process, presence);
    }
  }
}
