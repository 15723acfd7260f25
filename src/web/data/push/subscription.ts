// Keeps the browser's push subscription and the server's copy of it in step. The service worker uses it too.

import { request } from '../../../client/request.ts';
import { PUSH_PATH, type PushKeys, SUBSCRIBE_PATH, type Subscribe, type Subscribed } from '../../../room/push-wire.ts';

export type DeviceChoices = Pick<Subscribe, 'secret' | 'language' | 'quiet'>;

export const fetchServerKeys = async (): Promise<PushKeys['keys']> => (await request<PushKeys>(PUSH_PATH)).keys;

const bytesOf = (key: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** Resolves with the device's id. It replaces a subscription that has expired, or whose key the server has lost. */
export async function renewSubscription(manager: PushManager, choices: DeviceChoices): Promise<string> {
  const serverKeys = await fetchServerKeys();
  if (serverKeys.length === 0) throw new Error('The server has turned push off');
  function send(subscription: PushSubscription, serverKey: string): Promise<Subscribed> {
    const { endpoint, keys } = subscription.toJSON();
    return request(SUBSCRIBE_PATH, { body: { ...choices, endpoint, keys, serverKey } });
  }
  const held = await manager.getSubscription();
  if (held) {
    const madeWith = `${new Uint8Array(held.options.applicationServerKey ?? new ArrayBuffer(0))}`;
    const serverKey = serverKeys.find((key) => `${bytesOf(key)}` === madeWith);
    const answer = serverKey && (await send(held, serverKey));
    if (answer && !answer.expired) return answer.device;
    await held.unsubscribe();
  }
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(serverKeys[0]) });
  return (await send(made, serverKeys[0])).device;
}

// A service worker cannot read localStorage, so its copy of the choices is in a cache, under the page's own path.
const CACHE = 'potluck-push';
const COPY = 'push-choices';

export async function leaveForWorker(choices: DeviceChoices | null): Promise<void> {
  const cache = await caches.open(CACHE);
  await (choices ? cache.put(COPY, new Response(JSON.stringify(choices))) : cache.delete(COPY));
}

export const leftByPage = async (): Promise<DeviceChoices | undefined> =>
  (await caches.match(COPY, { cacheName: CACHE }))?.json();
