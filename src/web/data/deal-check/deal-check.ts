// Runs the deal check at a table: remembers, contributes, and audits each round as it ends.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Audit } from '../../../client/deal-check/audit.ts';
import {
  canContribute,
  type Evidence,
  forgetRounds,
  NO_EVIDENCE,
  noteReceipt,
  observe,
  roundsDue,
} from '../../../client/deal-check/evidence.ts';
import { fingerprint } from '../../../client/deal-check/sightings.ts';
import type { GameRecord } from '../../../core/record.ts';
import { SECRET_BYTES } from '../../../room/fair-deal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { storagePrefixOf } from '../bookmarks.ts';
import type { RemoteLink } from '../online/remote-link.ts';
import { randomHex } from '../random.ts';
import { load, save } from '../storage.ts';
import { EVIDENCE_FORMAT } from './evidence-format.ts';
import { fetchPublished } from './published.ts';

const RETRY_MS = 5000;

/** `waiting` until a round has ended; `checking` while the latest one's record has yet to come. */
export type Verdict = 'waiting' | 'checking' | Audit;

export interface DealCheck {
  readonly verdict: ReadonlySignal<Verdict>;
  readonly evidence: ReadonlySignal<Evidence>;
  /** What the server has published; null while a newer one is awaited. */
  readonly record: ReadonlySignal<GameRecord | null>;
  stop(): void;
}

export function checkDeals(link: RemoteLink): DealCheck {
  const key = `${storagePrefixOf(link.id)}deal`;
  const holder = link.token && fingerprint([link.token]);
  // Always through storage, which a second tab shares.
  const stored = (): Evidence => load(key, EVIDENCE_FORMAT) ?? NO_EVIDENCE;
  const evidence = signal(stored());
  const verdict = signal<Verdict>('waiting');
  const record = signal<GameRecord | null>(null);
  const sending = new Set<number>();
  let previous: TableSnapshot | null = null;
  /** The rounds that have passed, which need not be fetched again. */
  let passed: GameRecord | null = null;
  let asked = 'nothing';
  let retry: ReturnType<typeof setTimeout> | undefined;

  function keep(changed: Evidence): void {
    save(key, EVIDENCE_FORMAT, changed);
    evidence.value = changed;
    if (changed.fault) verdict.value = { fault: changed.fault };
  }

  function contribute(table: TableSnapshot, chain: number): void {
    const { commitment, contribution } = evidence.value.chains[chain];
    if (contribution === null || !canContribute(table, chain) || sending.has(chain)) return;
    sending.add(chain);
    link
      .send({ type: 'contribute', commitment, contribution })
      .then(() => keep(noteReceipt(stored(), chain, contribution, holder)))
      // If it is refused, the next change of the table tries again.
      .catch(() => {})
      .finally(() => sending.delete(chain));
  }

  async function check(table: TableSnapshot, due: number, stage: string): Promise<void> {
    const earlier = table.status === 'over' ? null : passed;
    const published = await fetchPublished(link, earlier).catch(() => null);
    const auditor = published && (await import('../../../client/deal-check/audit.ts').catch(() => null));
    if (stage !== asked) return;
    const before = stored();
    const found = published && auditor?.audit(before, table, published, due);
    if (!found) retry = setTimeout(check, RETRY_MS, table, due, stage);
    else if (!('fault' in found)) {
      record.value = passed = published;
      verdict.value = found;
      keep(forgetRounds(before, due));
    } else if (earlier) {
      // Only a whole record is held against the server, since the table may have gone back into the part that is kept.
      passed = null;
      await check(table, due, stage);
    } else {
      record.value = published;
      keep({ ...before, fault: before.fault ?? found.fault });
    }
  }

  function follow(table: TableSnapshot): void {
    keep(observe(stored(), { table, previous, holder }, () => randomHex(SECRET_BYTES)));
    previous = table;
    for (const chain of table.commitments.keys()) contribute(table, chain);
    const due = roundsDue(table);
    const stage = `${table.status} ${due}`;
    if (stage === asked) return;
    asked = stage;
    record.value = null;
    if (!evidence.value.fault) verdict.value = due === 0 ? 'waiting' : 'checking';
    if (due > 0) void check(table, due, stage);
  }

  const stops = [
    link.snapshots.subscribe((snapshots) => snapshots.forEach(follow)),
    link.live.subscribe((live) => {
      if (!live) previous = null;
    }),
  ];

  return {
    verdict,
    evidence,
    record,
    stop() {
      for (const stop of stops) stop();
      asked = 'nothing';
      clearTimeout(retry);
    },
  };
}
