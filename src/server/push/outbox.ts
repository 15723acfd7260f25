// The messages that wait to be sent: at most one for each device and link. One is deleted only once it has been taken.
import type { Clock } from '../../room/dependencies.ts';
import type { PushMessage } from '../../room/push-wire.ts';
import { keyOf } from '../secrets.ts';
import type { DocumentChange, Documents, StoredDocument } from '../store/documents.ts';
import { type Devices, deviceOf, ownerOf } from './devices.ts';
import type { PushClient } from './push-client.ts';
import { quietAround } from './quiet-hours.ts';

export const MESSAGES = 'message/';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 3_600_000;
const LONGEST_PAUSE_MS = 7 * 86_400_000;
/** The most that RFC 8030 allows. Apple also wants a length that Base64 can have. */
const TOPIC_LENGTH = 32;
const MOST_HURRIED = 100;

/** A family's table that has opened. */
export interface Invitation {
  readonly family: string;
  readonly table: string;
}

export interface Outgoing {
  readonly message: PushMessage;
  /** After this it is not worth showing. */
  readonly expiresAt: number;
  /** The call that it makes, if it is a table's. */
  readonly call?: { readonly table: string; readonly id: string };
  readonly invitation?: Invitation;
  readonly failures?: number;
  /** When it was last made due. Claiming it changes the document's time, and not this. */
  readonly heldUntil?: number;
}

/** What the tables are asked just before a message goes. */
export interface CallChecks {
  /** When the call should go: now, later because its person is looking at the table, or never. */
  whenToSend(device: string, call: NonNullable<Outgoing['call']>): Promise<number | null>;
  countWaiting(device: string): Promise<number>;
}

export type StillInvited = (device: string, invitation: Invitation) => Promise<boolean>;

/** The push service sees the topic, so it tells nothing of the link, nor of who shares a table. */
const topicOf = (device: string, link: string): string => keyOf(`${device} ${link}`).slice(0, TOPIC_LENGTH);

/** The change that puts a message in the outbox, in place of any with the same link. */
export const queued = (device: string, outgoing: Outgoing, dueAt: number): DocumentChange => ({
  owner: ownerOf(device),
  name: MESSAGES + topicOf(device, outgoing.message.link),
  text: JSON.stringify(outgoing),
  dueAt,
});

export class Outbox {
  private readonly store: Documents;
  private readonly devices: Devices;
  private readonly client: PushClient;
  private readonly checks: CallChecks;
  private readonly stillInvited: StillInvited;
  private readonly clock: Clock;

  constructor(
    store: Documents,
    devices: Devices,
    client: PushClient,
    checks: CallChecks,
    stillInvited: StillInvited,
    clock: Clock,
  ) {
    this.store = store;
    this.devices = devices;
    this.client = client;
    this.checks = checks;
    this.stillInvited = stillInvited;
    this.clock = clock;
  }

  async add(device: string, outgoing: Outgoing): Promise<void> {
    for (const change = queued(device, outgoing, this.clock.now()); ; ) {
      const [replaces] = await this.store.readDocuments([change]);
      if (replaces === change.text || (await this.store.saveDocuments({ ...change, replaces }))) return;
    }
  }

  /** Looks again at what is held back for a device, whose quiet hours or endpoint may have changed. */
  async hurry(device: string): Promise<void> {
    const held = await this.store.listDocuments({ owner: ownerOf(device), prefix: MESSAGES, limit: MOST_HURRIED });
    for (const document of held) {
      const outgoing: Outgoing = JSON.parse(document.text);
      // One that some process has claimed is left to it.
      if (outgoing.heldUntil === document.dueAt) await this.settle(document, outgoing, this.clock.now());
    }
  }

  /** Sends a message that this process has claimed, holds it back, or drops it. */
  async deliver(document: StoredDocument): Promise<void> {
    const outgoing: Outgoing = JSON.parse(document.text);
    const { message, expiresAt, call, invitation, failures = 0 } = outgoing;
    const id = deviceOf(document);
    const [device] = await this.devices.read([id]);
    const now = this.clock.now();
    if (!device || device.expired || expiresAt <= now) return this.settle(document, outgoing, null);
    const { subscription, pausedUntil } = device;
    const heldUntil = Math.max(pausedUntil, quietAround(subscription.quiet, now)?.end ?? 0);
    if (heldUntil > now) return this.settle(document, outgoing, heldUntil);
    const sendAt = call ? await this.checks.whenToSend(id, call) : now;
    if (sendAt === null || sendAt > this.clock.now()) return this.settle(document, outgoing, sendAt);
    if (invitation) {
      if (!(await this.stillInvited(id, invitation))) return this.settle(document, outgoing, null);
      await this.devices.keep(id);
    }

    const outcome = await this.client.post(
      subscription,
      { ...message, language: subscription.language, badge: await this.checks.countWaiting(id) },
      {
        topic: topicOf(id, message.link),
        TTL: Math.ceil((expiresAt - now) / 1000),
        // Only `high` wakes a phone that is saving power.
        urgency: call || invitation ? 'high' : 'normal',
      },
    );
    if (outcome.result === 'later') {
      const backedOff = this.clock.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures);
      const retryAt = Math.min(Math.max(backedOff, outcome.retryAt ?? 0), now + LONGEST_PAUSE_MS);
      if (outcome.retryAt !== null) await this.devices.note(id, subscription.endpoint, { pausedUntil: retryAt });
      return this.settle(document, { ...outgoing, failures: failures + 1 }, retryAt);
    }
    await this.settle(document, outgoing, null);
    if (outcome.result === 'expired') await this.devices.note(id, subscription.endpoint, { expired: true });
  }

  /** Holds a message until a time, or with null deletes it. A newer message in its place is left alone. */
  private async settle(document: StoredDocument, outgoing: Outgoing, until: number | null): Promise<void> {
    const dueAt = until === null ? null : Math.min(until, outgoing.expiresAt);
    const text = dueAt === null ? null : JSON.stringify({ ...outgoing, heldUntil: dueAt });
    await this.store.saveDocuments({ ...document, text, dueAt, replaces: document.text });
  }
}
