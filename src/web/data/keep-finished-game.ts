import { BOTS_VERSION } from '../../bots/version.ts';
import type { GameRecord } from '../../core/record.ts';
import type { TableSnapshot } from '../../room/protocol.ts';
import { FINISHED_GAME, isKept, isNoted, WAITING } from './finished-games.ts';
import { save } from './storage.ts';

/** Given this device's seats at a table that is over. */
export function keepFinishedGame(
  snapshots: readonly TableSnapshot[],
  record: GameRecord,
  { undone = false, practice = false } = {},
): void {
  const [{ id, winners, seats }] = snapshots;
  if (isKept(id)) return;
  save(WAITING + id, FINISHED_GAME, {
    id,
    endedAt: Date.now(),
    seats: snapshots.flatMap(({ seat }) => seat ?? []),
    winners,
    record,
    bots: seats.map((sitter) => (sitter && !sitter.replaced ? sitter.bot : null)),
    botsVersion: BOTS_VERSION,
    helped: undone || isNoted(id, 'hinted'),
    practice,
  });
  import('./history/background-review.ts').then(
    ({ reviewInBackground }) => reviewInBackground(1),
    () => {},
  );
}
