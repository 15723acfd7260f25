// What the page, the server and the service worker say to each other about Web Push.
import type { GameId } from '../games/index.ts';

/** Relative to the page. */
export const PUSH_PATH = 'api/push';
export const SUBSCRIBE_PATH = `${PUSH_PATH}/subscribe`;
export const UNSUBSCRIBE_PATH = `${PUSH_PATH}/unsubscribe`;

export interface PushKeys {
  /** A subscription for any of these works. Make new ones with the first. Empty if the host has turned push off. */
  readonly keys: readonly string[];
}

/** Times of day such as `22:00`. They may span midnight. */
export interface QuietHours {
  readonly from: string;
  readonly to: string;
  readonly timeZone: string;
}

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The one of the server's keys that it was made with. */
  readonly serverKey: string;
  readonly language: string;
  readonly quiet: QuietHours | null;
}

export interface Subscribe extends Subscription {
  /** Made up by the device, which keeps its id through every change of subscription. */
  readonly secret: string;
}

export interface Subscribed {
  readonly device: string;
  /** The push service has said that this endpoint is gone, so the browser must make another. */
  readonly expired: boolean;
}

/** The service worker has the words for each kind, in web/messages/notifications/. */
export type NotificationKind = 'opened' | 'start' | 'turn' | 'offer' | 'clock';

export interface PushMessage {
  readonly kind: NotificationKind;
  /** The page's address that a tap opens, such as `#/t/ID`. A message replaces the last one with the same link. */
  readonly link: string;
  readonly game?: GameId;
  /** For its words. */
  readonly names: readonly string[];
}

/** What a device receives. `badge` counts the tables that wait for it. */
export interface Pushed extends PushMessage {
  readonly language: string;
  readonly badge: number;
}
