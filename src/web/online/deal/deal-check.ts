// Runs the deal check at a table: remembers, contributes, and audits each round as it ends.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameRecord } from '../../../core/record.ts';
import { SECRET_BYTES } from '../../../room/fair-deal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { shelfOf } from '../../bookmarks.ts';
import { randomHex } from '../../random.ts';
import { type Format, load, save } from '../../storage.ts';
import type { TableLink } from '../../table-link.ts';
import type { Audit } from './audit.ts';
import { NEW_WITNESS, observe, type Witness } from './witness.ts';

const RETRY_MS = 5000;

const FORMAT: Format<Witness> = {
  version: 1,
  read(data) {
    const witness = data as Witness;
    if (![witness.chains, witness.sightings].every(Array.isArray)) throw new Error('Not a witness');
    return witness;
  },
};

/** `waiting` until a round has ended; `checking` while the latest one's record has yet to come. */
export type Verdict = 'waiting' | 'checking' | Audit;

export interface DealCheck {
  readonly verdict: ReadonlySignal<Verdict>;
  readonly witness: ReadonlySignal<Witness>;
  /** What the server has published; null while a newer one is awaited. */
  readonly record: ReadonlySignal<GameRecord | null>;
  stop(): void;
}

const roundsDue = ({ status, view }: TableSnapshot): number =>
  !view ? 0 : status === 'over' ? view.round : view.roundScores.length;

export function checkDeals(id: string, link: TableLink): DealCheck {
  const key = `${shelfOf(id)}deal`;
  // Always through storage, which a second tab shares.
  const recalled = (): Witness => load(key, FORMAT) ?? NEW_WITNESS;
  const witness = signal(recalled());
  const verdict = signal<Verdict>('waiting');
  const record = signal<GameRecord | null>(null);
  const offered = new Set<string>();
  let asked = 'nothing';
  let retry: ReturnType<typeof setTimeout> | undefined;

  function keep(changed: Witness): void {
    save(key, FORMAT, changed);
    witness.value = changed;
    if (changed.fault) verdict.value = { fault: changed.fault };
  }

  function contribute({ seat, commitments }: TableSnapshot): void {
    for (const [index, { commitment, contributions, open }] of commitments.entries()) {
      const { contribution, commitment: first } = witness.value.chains[index];
      const wanted = open && seat !== null && contributions[seat] === null && commitment === first;
      if (!wanted || contribution === null || offered.has(commitment)) continue;
      offered.add(commitment);
      // If it is refused, the next change of the table tries again.
      link.send({ type: 'contribute', commitment, contribution }).catch(() => offered.delete(commitment));
    }
  }

  async function check(due: number, occasion: string): Promise<void> {
    const published = await link.record().catch(() => null);
    const auditor = published && (await import('./audit.ts').catch(() => null));
    if (occasion !== asked) return;
    const before = recalled();
    const found = auditor?.audit(before, published, due);
    if (!found) {
      retry = setTimeout(check, RETRY_MS, due, occasion);
      return;
    }
    record.value = published;
    if ('fault' in found) return keep({ ...before, fault: before.fault ?? found.fault });
    verdict.value = found;
    keep({ ...before, sightings: before.sightings.filter(([round]) => round > due) });
  }

  function follow(table: TableSnapshot): void {
    keep(observe(recalled(), table, () => randomHex(SECRET_BYTES)));
    contribute(table);
    const due = roundsDue(table);
    const occasion = `${table.status} ${due}`;
    if (due === 0 || occasion === asked) return;
    asked = occasion;
    record.value = null;
    if (!witness.value.fault) verdict.value = 'checking';
    void check(due, occasion);
  }

  const unfollow = link.snapshots.subscribe((snapshots) => snapshots.forEach(follow));

  return {
    verdict,
    witness,
    record,
    stop() {
      unfollow();
      asked = 'nothing';
      clearTimeout(retry);
    },
  };
}
