import { tokenFor } from '../online/tokens.ts';
import { noteStanding } from './badge.ts';
import { setCallsAt } from './calls.ts';

/** For a table that this browser forgets, since a call to it would lead to no seat. */
export function stopCallsAt(id: string): void {
  const token = tokenFor(id);
  noteStanding(id, null);
  if (token !== null) setCallsAt(id, token, false).catch(() => {});
}
