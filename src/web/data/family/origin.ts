// The finished game that a family is started from.

import type { NewFamily } from '../../../family/wire.ts';
import { loadState } from '../../../room/fold.ts';
import { isPerson } from '../../../room/is-person.ts';
import type { SeatInfo } from '../../../room/protocol.ts';
import { finishedGame } from '../history/games.ts';
import { readBatches } from '../local/stored-journal.ts';
import { peekAtTable } from '../online/api.ts';
import { tokenFor } from '../online/tokens.ts';

export interface Origin {
  readonly people: readonly { readonly seat: number; readonly name: string }[];
  /** The founder's. Null on a shared device, where it may be any of them. */
  readonly seat: number | null;
  /** What to ask the server for, given the founder's seat. */
  bring(seat: number): Pick<NewFamily, 'table' | 'deviceGame'>;
}

const peopleIn = (seats: readonly (Pick<SeatInfo, 'name' | 'bot' | 'program'> | null)[]): Origin['people'] =>
  seats.flatMap((sitter, seat) => (isPerson(sitter) ? { seat, name: sitter.name } : []));

/** For a table or a game on this device. Null if this browser played in no such game. Rejects with `Refused`. */
export async function findOrigin(id: string): Promise<Origin | null> {
  const token = tokenFor(id);
  if (token !== null) {
    const { seats, seat } = await peekAtTable(id, token);
    return { people: peopleIn(seats), seat, bring: () => ({ table: { id, token } }) };
  }
  const [finished, batches] = [await finishedGame(id), readBatches(id)];
  if (!finished || batches.length === 0) return null;
  const { seats, setUp } = loadState(batches);
  const { endedAt } = finished;
  const record = { ...finished.record, rules: setUp.chosen };
  const bots = seats.map((sitter) => sitter?.bot ?? null);
  return { people: peopleIn(seats), seat: null, bring: (seat) => ({ deviceGame: { record, bots, seat, endedAt } }) };
}
