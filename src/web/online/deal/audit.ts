// Holds a table's published rounds against its proof, and against what this browser saw for itself.
import { type GameRecord, replay } from '../../../core/record.ts';
import { Refused } from '../../../core/refusal.ts';
import { makeView } from '../../../core/view.ts';
import { findGame, openRecord } from '../../../games/index.ts';
import { type Verified, verifyRecord } from '../../../room/proof.ts';
import { type Fault, type Sighting, sightingsIn, type Witness } from './witness.ts';

export type Audit =
  /** `own` says whether this browser's randomness went into every one of the rounds. */
  { readonly rounds: number; readonly own: boolean } | { readonly fault: Fault };

function allInRecord(record: GameRecord, sightings: readonly Sighting[]): boolean {
  const game = findGame(record.game);
  const unfound = new Set(sightings.map(String));
  const rounds = new Set(sightings.map(([round]) => round));
  const seats = new Set(sightings.map(([, seat]) => seat).filter((seat) => seat === null || seat < record.players));
  replay(game, record, {
    after(_, state) {
      if (!rounds.has(state.table.round)) return;
      for (const seat of seats)
        for (const sighting of sightingsIn(makeView(game, state, seat))) unfound.delete(String(sighting));
    },
  });
  return unfound.size === 0;
}

/**
 * `due` is the number of rounds that ought to have been published. Null if there are fewer, which proves nothing either way:
 * one of several servers may be a moment behind.
 */
export function audit(witness: Witness, published: unknown, due: number): Audit | null {
  let record: GameRecord;
  let verified: Verified;
  try {
    record = openRecord(published);
    verified = verifyRecord(record);
  } catch (error) {
    if (error instanceof Refused) return { fault: 'shuffle' };
    throw error;
  }
  let own = false;
  for (const [index, { commitment, contributions }] of verified.chains.entries()) {
    const seen = witness.chains.at(index);
    if (seen && seen.commitment !== commitment) return { fault: 'commitment' };
    const included = seen?.contribution != null && contributions.includes(seen.contribution);
    if (seen?.accepted && !included) return { fault: 'contribution' };
    // A later chain's secret is chosen after the earlier contributions are known, so it needs one of its own.
    own = included && (own || index === 0);
  }
  if (verified.rounds < due) return null;
  const sightings = witness.sightings.filter(([round]) => round <= due);
  if (!allInRecord(record, sightings)) return { fault: 'other-cards' };
  return { rounds: due, own };
}
