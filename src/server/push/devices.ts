// The browsers that have subscribed. A device owns its subscription and whatever waits to be sent to it.
import type { Clock } from '../../room/dependencies.ts';
import type { Subscribe, Subscribed, Subscription } from '../../room/push-wire.ts';
import { keyOf } from '../secrets.ts';
import type { DocumentKey, Documents } from '../store/documents.ts';
import { DEVICES } from './owners.ts';

const DAY = 86_400_000;
/** A device is deleted this long after its last use, or after a day if nothing has asked to call it. */
export const KEPT_MS = 90 * DAY;

export interface Device {
  readonly subscription: Subscription;
  /** Whether the push service has said that the subscription is gone. */
  readonly expired: boolean;
  /** When the push service will take messages again, if it has asked for a pause. */
  readonly pausedUntil: number;
  readonly keptUntil: number;
}

export const deviceIdOf = (secret: string): string => keyOf(`device ${secret}`);
export const ownerOf = (device: string): string => DEVICES + device;
export const deviceOf = ({ owner }: DocumentKey): string => owner.slice(DEVICES.length);

const keyFor = (device: string): DocumentKey => ({ owner: ownerOf(device), name: 'subscription' });

export class Devices {
  private readonly store: Documents;
  private readonly clock: Clock;

  constructor(store: Documents, clock: Clock) {
    this.store = store;
    this.clock = clock;
  }

  async read(devices: readonly string[]): Promise<(Device | null)[]> {
    const texts = await this.store.readDocuments(devices.map(keyFor));
    return texts.map((text) => (text === null ? null : JSON.parse(text)));
  }

  async subscribe({ secret, ...subscription }: Subscribe): Promise<Subscribed> {
    const device = deviceIdOf(secret);
    const saved = await this.change(device, (before) =>
      before?.subscription.endpoint === subscription.endpoint
        ? { ...before, subscription }
        : { subscription, expired: false, pausedUntil: 0, keptUntil: before?.keptUntil ?? this.clock.now() + DAY },
    );
    return { device, expired: saved?.expired === true };
  }

  /** Counts a device as in use. False if there is no such device. */
  async keep(device: string): Promise<boolean> {
    // In whole days, so that most uses write nothing.
    const keptUntil = Math.ceil(this.clock.now() / DAY) * DAY + KEPT_MS;
    return (await this.change(device, (before) => before && { ...before, keptUntil })) !== null;
  }

  /** Records what a push service has said of an endpoint, unless the device has another by now. */
  async note(device: string, endpoint: string, news: Partial<Pick<Device, 'expired' | 'pausedUntil'>>): Promise<void> {
    await this.change(device, (before) =>
      before?.subscription.endpoint === endpoint ? { ...before, ...news } : before,
    );
  }

  remove(device: string): Promise<void> {
    return this.store.removeOwner(ownerOf(device));
  }

  private async change(device: string, make: (before: Device | null) => Device | null): Promise<Device | null> {
    for (const key = keyFor(device); ; ) {
      const [replaces] = await this.store.readDocuments([key]);
      const after = make(replaces === null ? null : JSON.parse(replaces));
      const text = JSON.stringify(after);
      if (!after || text === replaces) return after;
      if (await this.store.saveDocuments({ ...key, text, dueAt: after.keptUntil, replaces })) return after;
    }
  }
}
