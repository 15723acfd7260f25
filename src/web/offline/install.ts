import { computed } from '@preact/signals';
import { isTable, route } from '../router.ts';
import { ownScript, reloadSafely } from './new-version.ts';

/** The service worker fetches the whole page, in every language. That waits, so as not to slow the first deal. */
const WAIT_MS = { usually: 3000, atTable: 20_000 };

/** Has the browser keep the page for use with no network. Browsers allow it only over HTTPS and on localhost. */
export function keepForOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  const screen = computed(() => route.value.screen);
  let asked = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function register(): void {
    asked = true;
    // Registering again does not look for a new version, and an installed page may not be reloaded for weeks.
    workers
      ?.register('service-worker.js')
      .then((registration) => registration.active && registration.update())
      .catch(() => {});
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
  document.addEventListener('visibilitychange', register);
  workers.controller?.postMessage(ownScript());
}
