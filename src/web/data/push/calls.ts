// Whether this device is called, and its subscription. Loading this renews the subscription, if there is one.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { request } from '../../../client/request.ts';
import { type QuietHours, UNSUBSCRIBE_PATH } from '../../../room/push-wire.ts';
import { tablePath } from '../../../room/wire.ts';
import { workerWanted } from '../offline/install.ts';
import { seatsInPlay } from '../online/tokens.ts';
import { language } from '../preferences.ts';
import { newRequestId } from '../random.ts';
import { storedSignal } from '../storage.ts';
import { fetchServerKeys, leaveForWorker, renewSubscription } from './subscription.ts';
import { findObstacle } from './support.ts';

/** The worker first fetches the whole page. */
const WORKER_MS = 60_000;

export interface CallChoices {
  /** Null while calls are off. */
  readonly secret: string | null;
  /** When the person last said no. */
  readonly declinedAt: number;
  readonly quiet: Omit<QuietHours, 'timeZone'> | null;
}

const NEVER_ASKED: CallChoices = { secret: null, declinedAt: 0, quiet: null };
const stored = storedSignal<CallChoices>(
  'calls',
  { version: 1, read: (data) => ({ ...NEVER_ASKED, ...(data as object) }) },
  NEVER_ASKED,
);
const known = signal<string | null>(null);
const serverPushes = signal<boolean | null>(null);
const obstacleNow = signal(findObstacle());
const isPermitted = (): boolean => !obstacleNow.peek() && Notification.permission === 'granted';
const permitted = signal(isPermitted());

export const callChoices: ReadonlySignal<CallChoices> = stored;
export const obstacle = computed(() => obstacleNow.value ?? (serverPushes.value === false ? 'serverOff' : null));
/** A browser may take its permission back, and the person is then asked again. */
export const callsAreOn = computed(() => stored.value.secret !== null && !obstacleNow.value && permitted.value);
/** This device's id at the server, once that has its subscription. It changes when calls are turned off and on. */
export const pushDevice: ReadonlySignal<string | null> = known;

function lookAtPermission(): void {
  obstacleNow.value = findObstacle();
  permitted.value = isPermitted();
}

function choose(change: Partial<CallChoices>): void {
  stored.value = { ...stored.peek(), ...change };
}

export const chooseQuietHours = (quiet: CallChoices['quiet']): void => choose({ quiet });
export const declineCalls = (): void => choose({ declinedAt: Date.now() });

export function askIfServerPushes(): void {
  if (serverPushes.peek() !== null) return;
  fetchServerKeys().then(
    (keys) => {
      serverPushes.value = keys.length > 0;
    },
    // Turning calls on says so if the server cannot be reached.
    () => {},
  );
}

function readyWorker(): Promise<ServiceWorkerRegistration> {
  workerWanted.value = true;
  return new Promise((resolve, reject) => {
    void navigator.serviceWorker.ready.then(resolve);
    setTimeout(reject, WORKER_MS, new Error('The service worker did not start'));
  });
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that the server is left with the latest choices. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = latest.then(work);
  latest = done.catch(() => {});
  return done;
}

async function subscribe(secret: string): Promise<void> {
  const { quiet } = stored.peek();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const choices = { secret, language: language.peek(), quiet: quiet && { ...quiet, timeZone } };
  const device = await renewSubscription((await readyWorker()).pushManager, choices);
  await leaveForWorker(choices);
  known.value = device;
}

/** Set while the server may lack the latest choices. */
export const unsent = signal(false);

function renew(): void {
  void inTurn(async () => {
    const { secret } = stored.peek();
    if (secret === null || !callsAreOn.peek()) known.value = null;
    else await subscribe(secret);
  }).then(
    () => (unsent.value = false),
    () => (unsent.value = true),
  );
}

/** Rejects with `Refused`. It does nothing while calls are off. */
export async function setCallsAt(id: string, token: string, on: boolean): Promise<void> {
  await latest;
  const device = known.peek();
  if (device !== null) await request(tablePath(id, 'calls'), { token, body: { device, on } });
}

/** Call it straight from a tap, or Safari will not ask. It resolves with calls still off if the person does not allow them. */
export async function turnCallsOn(): Promise<void> {
  await Notification.requestPermission();
  lookAtPermission();
  if (!permitted.peek()) return;
  await inTurn(async () => {
    const secret = stored.peek().secret ?? newRequestId();
    await subscribe(secret);
    choose({ secret });
  });
  await Promise.allSettled(seatsInPlay().map(({ id, token }) => setCallsAt(id, token, true)));
}

export function turnCallsOff(): Promise<void> {
  const { secret } = stored.peek();
  choose({ secret: null, declinedAt: Date.now() });
  return inTurn(async () => {
    const { pushManager } = await readyWorker();
    // Either of the first two is enough: the push service tells the server of a subscription that is gone.
    await Promise.allSettled([
      request(UNSUBSCRIBE_PATH, { body: { secret } }),
      pushManager.getSubscription().then((subscription) => subscription?.unsubscribe()),
      leaveForWorker(null),
    ]);
  });
}

computed(() => JSON.stringify([callsAreOn.value, stored.value.quiet, language.value])).subscribe(renew);
addEventListener('online', renew);
// An installed page may not be reloaded for weeks, in which its subscription, permission and time zone may change.
document.addEventListener('visibilitychange', () => {
  if (document.hidden) return;
  lookAtPermission();
  renew();
});
