// The number on the installed icon, and the notifications that are left over. The service worker sets both while the
// page is closed, and the page puts them right.
import type { TableSnapshot } from '../../../room/protocol.ts';
import { peekAtTable } from '../online/api.ts';
import { seatsInPlay, tableAddress } from '../online/tokens.ts';
import { callsAreOn } from './calls.ts';
import { isInstalled } from './support.ts';

const waiting = new Set<string>();

export const waitsForMe = ({ status, view, seat, seats, declining, ordering, deadline }: TableSnapshot): boolean =>
  status === 'playing' &&
  seat !== null &&
  view?.toMove === seat &&
  !seats[seat]?.standIn &&
  !declining &&
  !ordering &&
  deadline === null;

/** Takes down the notification that leads to one of the page's addresses. */
export async function clearNotification(link: string): Promise<void> {
  if (!callsAreOn.peek()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: link })) ?? []) shown.close();
}

export function showWaiting(id: string, waits: boolean): void {
  waiting[waits ? 'add' : 'delete'](id);
  // It is refused where the page is not installed, or may not notify.
  navigator.setAppBadge?.(waiting.size).catch(() => {});
}

/** For a table that has been asked about from elsewhere, and may have been played on another device. */
export function noteStanding(id: string, table: TableSnapshot | null): void {
  const waits = table !== null && waitsForMe(table);
  showWaiting(id, waits);
  if (!waits) void clearNotification(tableAddress(id));
}

/** Asks how each of this browser's tables stands, if anything shows it. */
export function recountWaiting(): void {
  if (!isInstalled() && !callsAreOn.peek()) return;
  for (const { id, token } of seatsInPlay()) {
    peekAtTable(id, token).then(
      (table) => noteStanding(id, table),
      ({ code }) => code !== 'unreachable' && noteStanding(id, null),
    );
  }
}

document.addEventListener('visibilitychange', () => document.hidden || recountWaiting());
