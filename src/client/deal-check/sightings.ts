// Fingerprints of what a page was shown, small enough to keep for every position of a round.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { View } from '../../core/view.ts';

/** Something that was shown during a round, to a seat or (null) to everyone. */
export type Sighting = readonly [round: number, seat: number | null, fingerprint: string];

/** A round's moves as far as they were seen. A round has several if the table went back and was played differently. */
export type Variation = readonly [round: number, moves: readonly string[]];

// Named one by one, so that a field added by a later version cannot raise a false alarm in a game under way.
const SHOWN = ['moves', 'dealer', 'handSizes', 'pot', 'scores', 'played', 'cuts', 'upcard', 'discards', 'sets'];

export const fingerprint = (shown: readonly unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(shown)))).slice(0, 32);

/** The round in play, and then the hands that were laid open at the end of the one before. */
export function sightingsIn(view: View): Sighting[] {
  const fields: Record<string, unknown> = { ...view };
  const now: Sighting = [
    view.round,
    view.seat,
    fingerprint([[...view.hand].sort(), ...SHOWN.map((field) => fields[field])]),
  ];
  if (!view.lastRound) return [now];
  const { round, moves, hands, out, scored, paid } = view.lastRound;
  return [now, [round, null, fingerprint([moves, hands, out, scored, paid])]];
}

export function addSightings(sightings: readonly Sighting[], view: View): Sighting[] {
  const known = new Set(sightings.map(String));
  return [...sightings, ...sightingsIn(view).filter((sighting) => !known.has(String(sighting)))];
}

const leadsTo = ([round, moves]: Variation, [laterRound, later]: Variation): boolean =>
  round === laterRound && moves.every((move, index) => move === later[index]);

export function addVariation(variations: readonly Variation[], { round, moves }: View): readonly Variation[] {
  const seen: Variation = [round, moves];
  if (variations.some((known) => leadsTo(seen, known))) return variations;
  return [...variations.filter((known) => !leadsTo(known, seen)), seen];
}
