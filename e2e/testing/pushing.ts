// Stand-ins for what lies outside the page and its worker: the browser's link to its push service, and the device.
import type { Page, Worker } from 'playwright-core';
import type { Inbox } from '../../src/server/testing/push-service.ts';

/** Gives `PushManager` these subscriptions, one after another. The page's latest lasts through a reload. */
function offerSubscriptions(offered: Inbox['subscription'][]): void {
  const storage: Storage | undefined = globalThis.localStorage;
  const state = JSON.parse(storage?.getItem('subscription') ?? '{"made":0,"key":null}');
  const change = (news: object): void => storage?.setItem('subscription', JSON.stringify({ ...state, ...news }));
  const held = (): unknown =>
    state.key && {
      options: { applicationServerKey: new Uint8Array(state.key).buffer },
      toJSON: () => offered[state.made - 1],
      unsubscribe: async () => change(Object.assign(state, { key: null })),
    };
  Object.assign(PushManager.prototype, {
    getSubscription: async () => held(),
    async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
      change(Object.assign(state, { made: state.made + 1, key: [...applicationServerKey] }));
      return held();
    },
  });
}

const subscriptionsOf = (inboxes: readonly Inbox[]): Inbox['subscription'][] =>
  inboxes.map(({ subscription }) => subscription);

export async function subscribeAt(page: Page, inboxes: readonly Inbox[]): Promise<void> {
  await page.context().addInitScript(offerSubscriptions, subscriptionsOf(inboxes));
}

/** Tells the worker that its subscription has gone, and lets it have another. */
export async function changeSubscription(worker: Worker, inbox: Inbox): Promise<void> {
  await worker.evaluate(offerSubscriptions, subscriptionsOf([inbox]));
  await dispatch(worker, 'pushsubscriptionchange');
}

/** Resolves once the worker has done its work. A `notificationclick` is on the first notification shown. */
export const dispatch = (worker: Worker, type: string): Promise<void> =>
  worker.evaluate(async (type) => {
    const [notification] = await self.registration.getNotifications();
    const work: Promise<unknown>[] = [];
    dispatchEvent(Object.assign(new Event(type), { notification, waitUntil: (promise) => work.push(promise) }));
    await Promise.all(work);
  }, type);

/** Hands a decrypted message to the page's service worker, as the browser's push client would. */
export async function deliver(page: Page, data: string): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const found = new Promise<{ registrationId: string; scopeURL: string }>((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await found;
  await devTools.send('ServiceWorker.deliverPushMessage', { origin: new URL(scopeURL).origin, registrationId, data });
}

export const notificationsOf = (worker: Worker): Promise<string[][]> =>
  worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title, body }) => [title, body]));

export const setHidden = (page: Page, hidden: boolean): Promise<void> =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Headless Chromium cannot notify. This tray is shared by the page and its worker, and like Safari's ignores tags. */
export function provideTray(): void {
  if (!location.host) return;
  const tray = (): Promise<Cache> => caches.open('tray');
  Object.defineProperty(Notification, 'permission', { get: () => globalThis.localStorage?.permission ?? 'default' });
  Notification.requestPermission = async () => Object.assign(localStorage, { permission: 'granted' }).permission;
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: async (title: string, options: object) =>
      (await tray()).put(`/${crypto.randomUUID()}`, Response.json({ title, ...options })),
    async getNotifications({ tag }: GetNotificationOptions = {}) {
      const cache = await tray();
      const read = async (key: Request) => ({
        ...(await (await cache.match(key))?.json()),
        close: () => cache.delete(key),
      });
      const shown = await Promise.all((await cache.keys()).map(read));
      return shown.filter((each) => tag === undefined || each.tag === tag);
    },
  });
}

/** Keeps the icon's number in `badge`, and the number of wake locks held in `awake`. */
export function watchDevice(): void {
  const seen = Object.assign(globalThis, { badge: null as number | null, awake: 0 });
  navigator.setAppBadge = async (count = 0) => {
    seen.badge = count;
  };
  const request = async (): Promise<object> => {
    seen.awake++;
    return { release: async () => seen.awake-- };
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

export const iPhone = (version: string): { userAgent: string } => ({
  userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Mobile/15E148 Safari/604.1`,
});

/** As in a tab of Safari on an iPhone. */
export function withoutPush(): void {
  for (const name of ['PushManager', 'Notification']) Reflect.deleteProperty(globalThis, name);
}

export function asInstalled(): void {
  const match = matchMedia;
  globalThis.matchMedia = (query) => match(query === '(display-mode: standalone)' ? 'all' : query);
}
