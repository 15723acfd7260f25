// Web Push, as the rest of the server uses it. All of its work is done apart from the requests that cause it.

import type { PushKeys, Subscribe, Subscribed } from '../../room/push-wire.ts';
import type { Room } from '../../room/room.ts';
import { every, waitAtMost } from '../clock.ts';
import type { Context } from '../context.ts';
import { loggedError } from '../log.ts';
import { isBug, refused } from '../refusals.ts';
import type { Documents, StoredDocument } from '../store/documents.ts';
import { Devices, deviceIdOf } from './devices.ts';
import { isAllowed } from './hosts.ts';
import { Keys } from './keys.ts';
import { MESSAGES, Outbox, type StillInvited } from './outbox.ts';
import { PUSH_OWNERS, TABLES } from './owners.ts';
import { PushClient, type PushSettings } from './push-client.ts';
import { TableCalls } from './table-calls.ts';

const POLL_MS = 1000;
/** The wait after a table changes, or the server starts. By then a quick turn is over, and pages have reconnected. */
const SETTLE_MS = 3000;
/** After this, a claimed document is taken to belong to a process that has died. */
const CLAIM_MS = 60_000;
const MOST_AT_ONCE = 50;
const LAST_POSTS_MS = 2000;

export class Push {
  readonly devices: Devices;
  private readonly store: Documents;
  private readonly settings: PushSettings;
  private readonly context: Context;
  private readonly keys: Keys;
  private readonly client: PushClient;
  private readonly calls: TableCalls;
  private readonly outbox: Outbox;
  /** The tables that have changed, and when each is to be reviewed. */
  private readonly changed = new Map<string, number>();
  private readonly underWay = new Set<Promise<void>>();
  /** How many claimed documents are in hand. */
  private attending = 0;
  private startedAt = 0;

  constructor(
    store: Documents,
    findRoom: (id: string) => Promise<Room>,
    stillInvited: StillInvited,
    settings: PushSettings,
    context: Context,
  ) {
    this.store = store;
    this.settings = settings;
    this.context = context;
    this.keys = new Keys(store);
    this.devices = new Devices(store, context.clock);
    this.client = new PushClient(this.keys, settings, context);
    this.calls = new TableCalls(store, this.devices, findRoom, context.clock);
    this.outbox = new Outbox(store, this.devices, this.client, this.calls, stillInvited, context.clock);
  }

  /** Returns a function that stops it. What is left unsent stays in the store. */
  async start(): Promise<() => Promise<void>> {
    // A store that cannot take the keys yet gets them when a page asks.
    await this.run(() => this.publicKeys());
    this.startedAt = this.context.clock.now();
    const stopPolling = every(this.context.clock, POLL_MS, () => this.run(() => this.poll()));
    return async () => {
      stopPolling();
      await waitAtMost(LAST_POSTS_MS, this.idle());
      this.client.abort();
      await waitAtMost(LAST_POSTS_MS, this.idle());
    };
  }

  /** For a table with devices to call, whenever it is loaded or changes. */
  noteTable(id: string): void {
    if (!this.changed.has(id)) this.changed.set(id, this.context.clock.now() + SETTLE_MS);
  }

  async publicKeys(): Promise<PushKeys> {
    return { keys: this.settings.pushHosts.length === 0 ? [] : await this.keys.list() };
  }

  /** Throws `Refused`. */
  async subscribe(body: Subscribe): Promise<Subscribed> {
    if (!isAllowed(body.endpoint, this.settings.pushHosts)) {
      throw refused('unknown-push-service', 'This server does not post to that push service. See --push-hosts');
    }
    if (!(await this.keys.find(body.serverKey))) {
      throw refused('bad-request', '"serverKey" is not one of this server\'s keys', { field: 'serverKey' });
    }
    const subscribed = await this.devices.subscribe(body);
    await this.outbox.hurry(subscribed.device);
    return subscribed;
  }

  unsubscribe(secret: string): Promise<void> {
    return this.devices.remove(deviceIdOf(secret));
  }

  private async poll(): Promise<void> {
    const now = this.context.clock.now();
    for (const [id, reviewAt] of this.changed) {
      if (reviewAt > now) break;
      this.changed.delete(id);
      void this.run(
        () => this.calls.review(id),
        () => this.noteTable(id),
      );
    }
    const free = MOST_AT_ONCE - this.attending;
    if (free <= 0 || now < this.startedAt + SETTLE_MS) return;
    for (const document of await this.store.claimDocuments(PUSH_OWNERS, now, now + CLAIM_MS, free)) {
      this.attending++;
      void this.run(() => this.attend(document)).then(() => this.attending--);
    }
  }

  private async attend(document: StoredDocument): Promise<void> {
    if (document.owner.startsWith(TABLES)) await this.calls.attend(document);
    else if (document.name.startsWith(MESSAGES)) await this.outbox.deliver(document);
    // Any other comes due when it has gone unused for too long.
    else await this.store.saveDocuments({ ...document, text: null, replaces: document.text });
  }

  /** It never rejects. An outage of the store is logged elsewhere, and claimed work comes due again. */
  private run(work: () => Promise<unknown>, onOutage?: () => void): Promise<void> {
    const done: Promise<void> = work()
      .catch((error) =>
        isBug(error) ? this.context.log.error({ error: loggedError(error) }, 'A job failed') : onOutage?.(),
      )
      .then(() => void this.underWay.delete(done));
    this.underWay.add(done);
    return done;
  }

  /** Resolves once no work is under way. */
  async idle(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }
}
