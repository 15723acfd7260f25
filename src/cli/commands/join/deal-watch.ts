// The command's side of the fair deal: what it gave and saw, held against each round that the server publishes.
import { randomBytes } from 'node:crypto';
import { type Audit, audit } from '../../../client/deal-check/audit.ts';
import {
  canContribute,
  type Evidence,
  forgetRounds,
  NO_EVIDENCE,
  noteReceipt,
  observe,
  roundsDue,
} from '../../../client/deal-check/evidence.ts';
import type { GameRecord } from '../../../core/record.ts';
import { SECRET_BYTES } from '../../../room/fair-deal.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import type { WireCommand } from '../../../room/wire.ts';

/** The command holds one token for as long as it runs, so any name for it will do. */
const HOLDER = 'own';

export const newContribution = (): string => randomBytes(SECRET_BYTES).toString('hex');

export class DealWatch {
  /** Null until a round has been checked. A fault stands for good. */
  verdict: Audit | null = null;
  private evidence: Evidence = NO_EVIDENCE;
  private previous: TableSnapshot | null = null;

  /** Null says that the connection has dropped. */
  see(table: TableSnapshot | null): void {
    if (table) {
      const holder = table.seat === null ? null : HOLDER;
      this.evidence = observe(this.evidence, { table, previous: this.previous, holder }, newContribution);
    }
    this.previous = table;
  }

  /** For the contribution that the server took with the seat, after `lobby` had shown its commitment. */
  noteSitting(lobby: TableSnapshot, contribution: string): void {
    this.see(lobby);
    this.previous = null;
    this.evidence = noteReceipt(this.evidence, 0, contribution, HOLDER);
  }

  /** The contribution that this seat has yet to give, if any. */
  owed(table: TableSnapshot): WireCommand | null {
    const chain = table.commitments.findIndex((_, each) => canContribute(table, each));
    const { commitment, contribution } = this.evidence.chains[chain] ?? {};
    return contribution ? { type: 'contribute', commitment, contribution } : null;
  }

  /** False if the record is behind the table, as one from another of several servers can be. */
  check(table: TableSnapshot, record: GameRecord): boolean {
    const due = roundsDue(table);
    const found = this.evidence.fault ? { fault: this.evidence.fault } : audit(this.evidence, table, record, due);
    if (!found) return false;
    this.verdict = found;
    this.evidence = { ...forgetRounds(this.evidence, due), fault: 'fault' in found ? found.fault : null };
    return true;
  }
}
