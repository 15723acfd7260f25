// A table's state, kept in step with its journal. Changes go one at a time, and count only once they are stored.
import { Refused } from '../core/refusal.ts';
import type { Draft } from './draft.ts';
import { type Batch, isPrivate } from './events.ts';
import { foldBatch, loadState } from './fold.ts';
import { copyState, type RoomState } from './state.ts';
import type { Journal, Outlook } from './surroundings.ts';

export interface LogOwner {
  /** Starts a change on a copy of the state. */
  draft(room: RoomState): Draft;
  outlook(draft: Draft): Outlook;
  /** Called after `state` has been replaced. */
  onStored(events: Batch): void;
  onFailed(): void;
  /** The journal is being tried again after a failure. */
  onRetry(): void;
}

export class TableLog {
  state: RoomState;
  /** The number of batches that `state` holds. */
  length: number;
  /** Changes and reads that have not finished. */
  pending = 0;
  private readonly journal: Journal;
  private readonly owner: LogOwner;
  private queue: Promise<unknown> = Promise.resolve();
  /** After a failure the journal may hold a batch that was never acknowledged. */
  private unsure = false;

  constructor(batches: readonly Batch[], journal: Journal, owner: LogOwner) {
    this.state = loadState(batches);
    this.length = batches.length;
    this.journal = journal;
    this.owner = owner;
  }

  /** `make` is run again, on the newer state, whenever someone else appended first. */
  change<Result>(make: (draft: Draft) => Result): Promise<{ result: Result; seq: number }> {
    return this.inTurn(async () => {
      for (;;) {
        const draft = this.owner.draft(copyState(this.state));
        let result: Result;
        try {
          result = make(draft);
        } catch (error) {
          if (error instanceof Refused && this.journal.shared && (await this.readNews())) continue;
          throw error;
        }
        if (draft.events.length === 0 || (await this.store(draft))) return { result, seq: this.state.seq };
        if (!(await this.readNews())) throw new Error(`The journal refused batch ${this.length} but does not hold it`);
      }
    });
  }

  async catchUp(): Promise<void> {
    await this.inTurn(() => this.readNews());
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.pending++;
    const done = this.queue.then(async () => {
      try {
        if (this.unsure) {
          this.owner.onRetry();
          await this.readNews();
        }
        return await work();
      } finally {
        this.pending--;
      }
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async fromJournal<Result>(ask: () => Promise<Result>): Promise<Result> {
    try {
      const result = await ask();
      this.unsure = false;
      return result;
    } catch (error) {
      this.unsure = true;
      this.owner.onFailed();
      throw error;
    }
  }

  private async store(draft: Draft): Promise<boolean> {
    const { room, events } = draft;
    if (!(await this.fromJournal(() => this.journal.append(this.length, events, this.owner.outlook(draft)))))
      return false;
    if (!events.every(isPrivate)) room.seq++;
    this.state = room;
    this.length++;
    this.owner.onStored(events);
    return true;
  }

  private async readNews(): Promise<boolean> {
    const batches = await this.fromJournal(() => this.journal.readFrom(this.length));
    if (batches.length === 0) return false;
    const room = copyState(this.state);
    for (const batch of batches) foldBatch(room, batch);
    this.state = room;
    this.length += batches.length;
    this.owner.onStored(batches.flat());
    return true;
  }
}
