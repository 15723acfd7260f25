import { computed, signal } from '@preact/signals';
import { supplied } from '../../polyfills/supplied.ts';
import { isTable, route } from '../router.ts';
import { ownScript, reloadSafely } from './new-version.ts';

/** The service worker fetches the whole page, in every language. That waits, so as not to slow the first deal. */
const WAIT_MS = { usually: 3000, atTable: 20_000 };

/** Whether the page would work with no network, or why not. */
export const offlineState = signal<'ready' | 'fetching' | 'failed' | 'insecure' | 'unavailable'>('unavailable');

/** Set it to have the service worker started without the wait. */
export const workerWanted = signal(false);

/** Set while the browser is willing to install the page. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);

/** A version is kept whole or not at all, so any active one will do. */
function follow({ active, installing }: ServiceWorkerRegistration): void {
  offlineState.value = active ? 'ready' : 'fetching';
  installing?.addEventListener('statechange', () => installing.state === 'redundant' && fail());
}

function fail(): void {
  if (offlineState.peek() !== 'ready') offlineState.value = 'failed';
}

/** Has the browser keep the page for use with no network. Browsers allow it only over HTTPS and on localhost. */
export function keepForOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) {
    if (!isSecureContext) offlineState.value = 'insecure';
    return;
  }
  offlineState.value = 'fetching';
  void workers.ready.then(() => {
    offlineState.value = 'ready';
  });
  // Settings makes the offer, in place of the browser's own banner.
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    installOffer.value = offer as Event & { prompt(): Promise<unknown> };
  });
  const screen = computed(() => route.value.screen);
  let asked = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function register(): void {
    asked = true;
    // Registering again does not look for a new version, and an installed page may not be reloaded for weeks.
    workers
      ?.register(`service-worker.js${supplied.any ? '?polyfills' : ''}`)
      .then((registration) => {
        follow(registration);
        return registration.active && registration.update();
      })
      .catch(fail);
  }

  // A new version takes over only on the home page, never under a game.
  let controlled = workers.controller !== null;
  let outdated = false;
  function moveOnIfHome(): void {
    if (outdated && screen.peek() === '' && !document.querySelector('dialog[open]')) reloadSafely();
  }
  workers.addEventListener('controllerchange', () => {
    outdated = controlled;
    controlled = true;
    moveOnIfHome();
  });

  screen.subscribe(() => {
    clearTimeout(timer);
    if (!asked) timer = setTimeout(register, isTable(route.peek()) ? WAIT_MS.atTable : WAIT_MS.usually);
    // Once the screen that is being left has gone, with its dialogs.
    setTimeout(moveOnIfHome);
  });
  workerWanted.subscribe((wanted) => wanted && register());
  document.addEventListener('visibilitychange', register);
  workers.controller?.postMessage(ownScript());
}
