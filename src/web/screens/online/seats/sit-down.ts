// Taking a seat. The request is kept until it is answered, so a lost answer neither takes two seats nor hides the one.
import { useEffect } from 'preact/hooks';
import type { Refusal } from '../../../../core/refusal.ts';
import { ROOM_REFUSALS } from '../../../../room/refusals.ts';
import { storagePrefixOf } from '../../../data/bookmarks.ts';
import { type SeatRequest, takeSeat } from '../../../data/online/api.ts';
import type { RemoteLink } from '../../../data/online/remote-link.ts';
import { keepToken } from '../../../data/online/tokens.ts';
import { newRequestId } from '../../../data/random.ts';
import { type Format, forget, load, save } from '../../../data/storage.ts';

const RETRY_MS = 3000;

const FORMAT: Format<SeatRequest> = { version: 1, read: (data) => data as SeatRequest };
const keyFor = (id: string): string => `${storagePrefixOf(id)}seat-request`;

async function send(id: string, request: SeatRequest): Promise<string> {
  try {
    const { token } = await takeSeat(id, request);
    keepToken(id, token);
    forget(keyFor(id));
    return token;
  } catch (error) {
    // Only the room's own refusal shows that no seat was taken.
    if ((error as Refusal).code in ROOM_REFUSALS) forget(keyFor(id));
    throw error;
  }
}

/** Resolves with the seat's token. Rejects with `Refused`. */
export function sitDown(id: string, name: string): Promise<string> {
  const request = { name, requestId: load(keyFor(id), FORMAT)?.requestId ?? newRequestId() };
  save(keyFor(id), FORMAT, request);
  return send(id, request);
}

/** Asks again for the answer to an earlier `sitDown`, since the form is gone once the table is full or has started. */
export function useUnansweredSeat({ id, token, snapshots }: RemoteLink, onSeated: (token: string) => void): void {
  useEffect(() => {
    if (token !== null) return;
    function askAgain(): void {
      const request = load(keyFor(id), FORMAT);
      if (request) send(id, request).then(onSeated, () => {});
    }
    askAgain();
    const timer = setInterval(askAgain, RETRY_MS);
    return () => clearInterval(timer);
  }, [token, snapshots.value.at(0)?.seats.includes(null)]);
}
