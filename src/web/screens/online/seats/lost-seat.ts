import { isPerson } from '../../../../room/is-person.ts';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { t } from '../../../messages/online/index.ts';

/** What to tell a visitor without a seat, who may be one of the absent people on another browser. Empty if none is absent. */
export function lostSeatAdvice({ seats, host }: TableSnapshot): string {
  const people = seats.flatMap((sitter, seat) => (isPerson(sitter) ? [{ ...sitter, seat }] : []));
  const absentHost = people.find(({ seat, connected }) => seat === host && !connected);
  const guestLost = seats.some(
    (sitter, seat) => seat !== host && !sitter?.program && (sitter?.connected === false || sitter?.replaced),
  );
  return [
    guestLost && t.lostSeat,
    absentHost && t.lostHostSeat(absentHost.name),
    absentHost && people.length > 1 && t.orNewHost,
  ]
    .filter(Boolean)
    .join(' ');
}
