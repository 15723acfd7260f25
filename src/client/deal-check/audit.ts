// Holds a table's published rounds against its proof, and against what this client sent and saw for itself.
import { Refused } from '../../core/refusal.ts';
import { checkRecord } from '../../games/check-record.ts';
import { placeOfRound } from '../../room/fair-deal.ts';
import { type ProofChain, verifyRecord } from '../../room/proof.ts';
import type { TableSnapshot } from '../../room/protocol.ts';
import { type ChainEvidence, type Evidence, type Fault, giverOf } from './evidence.ts';
import { allFound } from './positions.ts';

export interface Checked {
  readonly rounds: number;
  /** In how many of the rounds this client's randomness kept the server from choosing. */
  readonly own: 'all' | 'some' | 'none';
  /** Why the server may have chosen the cards, though nothing shows that it did. */
  readonly doubt: 'unknown-giver' | 'no-giver' | null;
  /** People whose randomness counts, but whose seats have gone to bots. */
  readonly removed: readonly string[];
}

export type Audit = Checked | { readonly fault: Fault };

function faultIn({ commitment, contributions }: ProofChain, seen: ChainEvidence | undefined): Fault | null {
  // A chain is on show from a round before its first deal, so a page that is at the table has seen it.
  if (commitment !== seen?.commitment) return 'commitment';
  if (`${seen.dealtFrom}` === `${contributions}`) return null;
  return seen.takenFrom !== null && !contributions.includes(seen.contribution) ? 'contribution' : 'swapped';
}

function describe(chains: readonly ProofChain[], evidence: Evidence, table: TableSnapshot): Omit<Checked, 'rounds'> {
  // A later chain's secrets are chosen after the earlier contributions are known, so each needs its own.
  const own = chains.map(({ contributions }, chain) => {
    const { takenFrom, contribution } = evidence.chains[chain];
    return takenFrom !== null && contributions.includes(contribution);
  });
  const ofBots = chains.flatMap(({ contributions }, chain) =>
    contributions.flatMap((given, seat) =>
      given === null || table.seats[seat]?.bot === null ? [] : [giverOf(evidence.chains[chain], given)],
    ),
  );
  const unmixed = chains.some(({ contributions }) => contributions.every((given) => given === null));
  return {
    own: own.every(Boolean) ? 'all' : own.includes(true) ? 'some' : 'none',
    doubt: ofBots.includes(undefined) ? 'unknown-giver' : unmixed ? 'no-giver' : null,
    removed: [...new Set(ofBots.filter((name) => name !== undefined))],
  };
}

function auditRecord(evidence: Evidence, table: TableSnapshot, published: unknown, due: number): Audit | null {
  const record = checkRecord(published);
  const { chains, rounds } = verifyRecord(record);
  // The record can be ahead of the page, or behind it when it comes from another of several servers.
  if (rounds < due) return null;
  const dealt = chains.slice(0, placeOfRound(due).chain + 1);
  const fault = dealt.map((chain, index) => faultIn(chain, evidence.chains[index])).find(Boolean);
  if (fault) return { fault };
  const { game, players, rules } = checkRecord({
    ...record,
    game: table.game,
    players: table.players,
    rules: table.rules,
  });
  const sameGame =
    JSON.stringify([game, players, rules]) === JSON.stringify([record.game, record.players, record.rules]);
  // At the end nothing is left for later, whatever round the server said that it belonged to.
  const sightings = evidence.sightings.filter(([round]) => round <= due || table.status === 'over');
  if (!sameGame || !allFound(record, chains, sightings, evidence.variations)) return { fault: 'other-cards' };
  return { rounds: due, ...describe(dealt, evidence, table) };
}

/** `due` is the number of rounds that ought to have been published. Null if there are fewer, which proves nothing. */
export function audit(evidence: Evidence, table: TableSnapshot, published: unknown, due: number): Audit | null {
  try {
    return auditRecord(evidence, table, published, due);
  } catch (error) {
    if (error instanceof Refused) return { fault: 'shuffle' };
    throw error;
  }
}
