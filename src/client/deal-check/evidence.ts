// What this client sent and saw at a table. It takes the server's word for nothing that would excuse a fault.
import { CHAIN_LENGTH } from '../../room/fair-deal.ts';
import type { Commitment, TableSnapshot } from '../../room/protocol.ts';
import { addSightings, addVariation, type Sighting, type Variation } from './sightings.ts';

export type Fault = 'commitment' | 'contribution' | 'swapped' | 'stranger' | 'shuffle' | 'other-cards';

export interface ChainEvidence {
  /** As first seen. */
  readonly commitment: string;
  /** What this client made for it. */
  readonly contribution: string | null;
  /** The fingerprint of the token under which the server took that. It binds the server while that token is held. */
  readonly takenFrom: string | null;
  /** Every contribution that was seen at a person's seat, with their name. */
  readonly givers: readonly (readonly [contribution: string, name: string])[];
  /** The contributions as they stood when the first card was seen. */
  readonly dealtFrom: Commitment['contributions'] | null;
}

export interface Evidence {
  readonly chains: readonly ChainEvidence[];
  /** Of rounds that have yet to be checked. */
  readonly sightings: readonly Sighting[];
  readonly variations: readonly Variation[];
  /** The first thing found wrong. It is never cleared. */
  readonly fault: Fault | null;
}

export const NO_EVIDENCE: Evidence = { chains: [], sightings: [], variations: [], fault: null };
export const NEW_CHAIN = { contribution: null, takenFrom: null, givers: [], dealtFrom: null };

export interface Observation {
  readonly table: TableSnapshot;
  /** The snapshot before, if the page has been connected ever since. */
  readonly previous: TableSnapshot | null;
  /** The fingerprint of this client's token. Null for a spectator. */
  readonly holder: string | null;
}

const isDealt = ({ view }: TableSnapshot, chain: number): boolean => view !== null && view.round > chain * CHAIN_LENGTH;

/** How many rounds the server ought to have published. */
export const roundsDue = ({ status, view }: TableSnapshot): number =>
  !view ? 0 : status === 'over' ? view.round : view.roundScores.length;

const personAt = ({ seats }: TableSnapshot, seat: number): string | undefined =>
  seats[seat]?.bot === null ? seats[seat].name : undefined;

export const giverOf = ({ givers }: ChainEvidence, contribution: string): string | undefined =>
  givers.find(([given]) => given === contribution)?.[1];

/** Whether this seat can still give to a chain. */
export const canContribute = (table: TableSnapshot, chain: number): boolean =>
  table.seat !== null &&
  table.status !== 'over' &&
  !isDealt(table, chain) &&
  table.commitments[chain].contributions[table.seat] === null;

/** A bot gives no randomness. It can only inherit a removed person's, and that takes a game under way. */
function isStrange(seen: ChainEvidence, chain: number, { table, previous }: Observation, seat: number): boolean {
  const given = table.commitments[chain].contributions[seat];
  if (given === null || personAt(table, seat) !== undefined || giverOf(seen, given) !== undefined) return false;
  if (table.view === null) return true;
  if (!previous || personAt(previous, seat) !== undefined) return false;
  return !previous.commitments[chain]?.contributions.includes(given);
}

/** A person's contribution goes only when they do. */
function isSwapped(chain: number, { table, previous }: Observation, seat: number): boolean {
  const { contributions } = table.commitments[chain];
  const before = previous?.commitments[chain]?.contributions[seat];
  if (!previous || !before || contributions[seat] === null || contributions.includes(before)) return false;
  return personAt(table, seat) === personAt(previous, seat);
}

function faultIn(seen: ChainEvidence, chain: number, observation: Observation): Fault | null {
  const { table, holder } = observation;
  const { commitment, contributions } = table.commitments[chain];
  if (commitment !== seen.commitment) return 'commitment';
  const own = table.seat === null ? null : contributions[table.seat];
  // A database that went back may have lost it. Then it is given again, if there is still time.
  const missing = own !== seen.contribution && !canContribute(table, chain);
  if (holder !== null && seen.takenFrom === holder && missing) return 'contribution';
  if (contributions.some((_, seat) => isStrange(seen, chain, observation, seat))) return 'stranger';
  const changedSinceDeal = seen.dealtFrom && isDealt(table, chain) && `${seen.dealtFrom}` !== `${contributions}`;
  return changedSinceDeal || contributions.some((_, seat) => isSwapped(chain, observation, seat)) ? 'swapped' : null;
}

function addToChain(seen: ChainEvidence, chain: number, { table, holder }: Observation): ChainEvidence {
  const { contributions } = table.commitments[chain];
  const givers = contributions.flatMap((given, seat) => {
    const name = personAt(table, seat);
    return given === null || name === undefined || giverOf(seen, given) !== undefined ? [] : [[given, name] as const];
  });
  const taken = table.seat !== null && seen.contribution !== null && contributions[table.seat] === seen.contribution;
  return {
    ...seen,
    takenFrom: taken ? holder : seen.takenFrom,
    givers: [...seen.givers, ...givers],
    dealtFrom: seen.dealtFrom ?? (isDealt(table, chain) ? contributions : null),
  };
}

/** Takes in a snapshot. A contribution is made only here, and so only after its commitment has been seen. */
export function observe(evidence: Evidence, observation: Observation, newContribution: () => string): Evidence {
  const { table } = observation;
  let { fault, sightings, variations } = evidence;
  const chains = [...evidence.chains];
  for (const [chain, { commitment }] of table.commitments.entries()) {
    const seen = chains[chain] ?? { ...NEW_CHAIN, commitment };
    fault ??= faultIn(seen, chain, observation);
    const contribution = seen.contribution ?? (canContribute(table, chain) ? newContribution() : null);
    chains[chain] = addToChain({ ...seen, contribution }, chain, observation);
  }
  if (table.view) {
    sightings = addSightings(sightings, table.view);
    variations = addVariation(variations, table.view);
  }
  return { chains, sightings, variations, fault };
}

/** Takes in the server's receipt for a contribution. */
export const noteReceipt = (
  evidence: Evidence,
  chain: number,
  contribution: string,
  holder: string | null,
): Evidence => ({
  ...evidence,
  chains: evidence.chains.map((seen, index) => (index === chain ? { ...seen, contribution, takenFrom: holder } : seen)),
});

export const forgetRounds = (evidence: Evidence, rounds: number): Evidence => ({
  ...evidence,
  sightings: evidence.sightings.filter(([round]) => round > rounds),
  variations: evidence.variations.filter(([round]) => round > rounds),
});
