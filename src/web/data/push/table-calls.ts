import { computed, effect } from '@preact/signals';
import { looking } from '../online/attention.ts';
import type { RemoteLink } from '../online/remote-link.ts';
import { tableAddress } from '../online/tokens.ts';
import { clearNotification, recountWaiting, showWaiting, waitsForMe } from './badge.ts';
import { pushDevice, setCallsAt } from './calls.ts';

/** Has this device called to an open table, whenever nobody is looking at it. Returns a function that stops following it. */
export function followCalls(link: RemoteLink): () => void {
  const { id, token, snapshots, live } = link;
  if (token === null) return () => {};
  const inPlay = computed(() => live.value && snapshots.value[0].status !== 'over');
  const waits = computed(() => snapshots.value.some(waitsForMe));
  const stops = [
    looking.subscribe((isLooking) => {
      link.look(isLooking);
      if (isLooking) void clearNotification(tableAddress(id));
    }),
    // Asked again at each reconnection, which also makes up for a request that failed.
    effect(() => {
      if (inPlay.value && pushDevice.value !== null) setCallsAt(id, token, true).catch(() => {});
    }),
    effect(() => {
      if (live.value) showWaiting(id, waits.value);
    }),
  ];
  recountWaiting();
  return () => {
    for (const stop of stops) stop();
  };
}
