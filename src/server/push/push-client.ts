// Posts one message to a push service, and reads its answer (RFC 8030).
import { generateRequestDetails, getVapidHeaders, type Urgency } from 'web-push';
import type { Pushed, Subscription } from '../../room/push-wire.ts';
import type { Context } from '../context.ts';
import type { Settings } from '../settings.ts';
import { contactOf } from './contact.ts';
import { isAllowed } from './hosts.ts';
import type { Keys } from './keys.ts';

const PATIENCE_MS = 15_000;
/** Apple asks that a signature be renewed no more often. Each lasts twelve hours. */
const SIGNATURE_MS = 3_600_000;

export type PushSettings = Pick<Settings, 'pushHosts' | 'pushContact' | 'publicUrl'>;

export interface Delivery {
  readonly topic: string;
  readonly TTL: number;
  readonly urgency: Urgency;
}

export type Outcome =
  /** `expired` is said of the subscription, and `refused` of this message alone. */
  | { readonly result: 'sent' | 'expired' | 'refused' }
  /** `retryAt` is what the service asked for, if anything. */
  | { readonly result: 'later'; readonly retryAt: number | null };

/** `Retry-After` is a number of seconds, or a date. */
function readRetryAfter(header: string | null, now: number): number | null {
  if (header === null) return null;
  return (/^\d+$/.test(header) ? now + 1000 * Number(header) : Date.parse(header)) || null;
}

export class PushClient {
  private readonly keys: Keys;
  private readonly settings: PushSettings;
  private readonly context: Context;
  private readonly posting = new Set<AbortController>();
  /** By service and key. */
  private readonly signatures = new Map<string, string>();
  private signedAt = 0;

  constructor(keys: Keys, settings: PushSettings, context: Context) {
    this.keys = keys;
    this.settings = settings;
    this.context = context;
  }

  async post(subscription: Subscription, pushed: Pushed, delivery: Delivery): Promise<Outcome> {
    // The host may have shortened the list since the device subscribed.
    if (!isAllowed(subscription.endpoint, this.settings.pushHosts)) return { result: 'refused' };
    const url = new URL(subscription.endpoint);
    const Authorization = await this.sign(url.origin, subscription.serverKey);
    if (Authorization === null) return { result: 'expired' };
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(pushed), delivery);
    const response = await this.request(url, { headers: { ...headers, Authorization }, body: new Uint8Array(body) });
    if (response?.ok) return { result: 'sent' };
    const status = response?.status;
    if (status === 404 || status === 410) return { result: 'expired' };
    this.context.log.warn({ service: url.host, status }, 'A push service did not take a message');
    if (status !== undefined && status !== 408 && status !== 429 && status < 500) return { result: 'refused' };
    const retryAt = readRetryAfter(response?.headers.get('retry-after') ?? null, this.context.clock.now());
    return { result: 'later', retryAt };
  }

  /** Gives up on the posts that are under way. */
  abort(): void {
    for (const post of this.posting) post.abort();
  }

  /** Null if there was no answer. The library's own sender knows only HTTPS, and reads an answer of any length. */
  private async request(url: URL, content: RequestInit): Promise<Response | null> {
    const post = new AbortController();
    const timer = setTimeout(() => post.abort(), PATIENCE_MS);
    this.posting.add(post);
    try {
      const response = await fetch(url, { ...content, method: 'POST', redirect: 'manual', signal: post.signal });
      await response.body?.cancel();
      return response;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      this.posting.delete(post);
    }
  }

  /** Null if the store has lost the key. */
  private async sign(service: string, publicKey: string): Promise<string | null> {
    const now = this.context.clock.now();
    if (now - this.signedAt > SIGNATURE_MS) {
      this.signatures.clear();
      this.signedAt = now;
    }
    const name = `${service} ${publicKey}`;
    if (!this.signatures.has(name)) {
      const pair = await this.keys.find(publicKey);
      if (!pair) return null;
      const signed = getVapidHeaders(
        service,
        contactOf(this.settings.pushContact, this.settings.publicUrl),
        publicKey,
        pair.privateKey,
        'aes128gcm',
      );
      this.signatures.set(name, signed.Authorization);
    }
    return this.signatures.get(name) ?? null;
  }
}
