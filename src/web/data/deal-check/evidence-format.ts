import { type Evidence, NEW_CHAIN } from '../../../client/deal-check/evidence.ts';
import type { Format } from '../storage.ts';

export const EVIDENCE_FORMAT: Format<Evidence> = {
  version: 2,
  read(data, version) {
    const evidence = data as Evidence;
    if (![evidence.chains, evidence.sightings].every(Array.isArray)) throw new Error('Not evidence of a deal');
    if (version > 1) return evidence;
    // The next snapshot supplies what version 1 did not keep.
    const chains = evidence.chains.map(({ commitment, contribution }) => ({ ...NEW_CHAIN, commitment, contribution }));
    return { ...evidence, chains, variations: [] };
  },
};
