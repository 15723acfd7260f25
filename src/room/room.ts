// One hosted table, the same in a browser and on a server.
import type { GameRecord } from '../core/record.ts';
import { advance, nextDue } from './advance.ts';
import { Attendance, type Presence, type Viewer } from './attendance.ts';
import { botTurn, takeTurn } from './bot-turns.ts';
import { setCalls } from './called-devices.ts';
import { decide, requireOver, requireSeat } from './commands.ts';
import { publishedRecord } from './dealing.ts';
import type { RoomDependencies } from './dependencies.ts';
import { earliest } from './earliest.ts';
import { type Batch, isPrivate, type RoomEvent } from './events.ts';
import { openTable, rematchOf } from './opening.ts';
import type { Command, Receipt, TableSnapshot } from './protocol.ts';
import { type AttendanceFields, joinParts, type SnapshotParts, type Snapshots, snapshotsOf } from './snapshot.ts';
import { liveGame, type RoomState, seatOfKey, statusOf } from './state.ts';
import { TableLog } from './table-log.ts';
import { Transaction, type TransactionContext } from './transaction.ts';
import { LONGEST_HOLD, overdueAt, readersOf } from './waiting.ts';

const RETRY_AFTER = 1000;
const RESEATING: readonly RoomEvent['type'][] = ['set-up', 'unseated', 'rekeyed', 'bot-seated', 'rewound'];

type Watcher = Viewer<SnapshotParts>;

const sameSeats = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((seat, place) => seat === b[place]);

export interface Watch {
  /** This page has read the summary of this round (0 for the cut). */
  dismiss(round: number): void;
  /** Whether anyone can see this page. They can until it says otherwise. */
  look(looking: boolean): void;
  close(): void;
}

export class Room {
  readonly id: string;
  private readonly deps: RoomDependencies;
  private readonly log: TableLog;
  private readonly attendance: Attendance<SnapshotParts>;
  private awakeSince: number;
  private snapshots: Snapshots | null = null;
  /** The attendance that viewers were last shown. */
  private attending: AttendanceFields = { connected: [], reading: [], overdue: false };
  private alarm: { readonly at: number; cancel(): void } | null = null;
  private turn: { readonly id: string; cancel(): void } | null = null;
  private retryAt: number | null = null;
  private closed = false;

  /** Loads a table from all its batches, and resumes its bots and timers. Throws if they are damaged. */
  constructor(id: string, batches: readonly Batch[], deps: RoomDependencies) {
    this.id = id;
    this.deps = deps;
    this.awakeSince = deps.awakeSince;
    this.attendance = new Attendance(deps.clock.now());
    this.log = new TableLog(batches, deps.journal, {
      begin: (room) => new Transaction(room, this.context()),
      schedule: ({ room, context }) => ({
        status: statusOf(room),
        dueAt: botTurn(room, false) ? context.now : nextDue(room, { ...context, isHeld: () => false }),
      }),
      onStored: (events) => this.announce(events),
      onFailed: () => this.retrySoon(),
      onRetry: () => {
        this.awakeSince = deps.clock.now();
      },
    });
    this.plan();
  }

  /** It holds every hand and secret, so only read it, and show it to nobody. */
  get state(): RoomState {
    return this.log.state;
  }

  /** The number of batches that the room has seen. */
  get length(): number {
    return this.log.length;
  }

  get watched(): boolean {
    return this.attendance.viewers.size > 0;
  }

  /** Whether anyone is watching, or anything is under way. If not, the room can be closed until `dueAt`. */
  get busy(): boolean {
    return this.watched || this.log.pending > 0 || this.turn !== null;
  }

  /** When the room next acts by itself on a timer. */
  get dueAt(): number | null {
    return this.retryAt ?? nextDue(this.log.state, this.context());
  }

  /**
   * Resolves once the change is stored. Rejects with `Refused`, or with the journal's failure. `sit` needs no key. A
   * command that is sent again under the same `request` is carried out once.
   */
  async send(key: string | null, command: Command, request?: string): Promise<Receipt> {
    const { result, seq } = await this.change((tx) => decide(tx, key, command, request, this.deps.onlineCommands));
    return { seq, seat: result };
  }

  /** Starts or stops calls to a device for a key's seat. Rejects as `send` does. */
  async setCalls(key: string, device: string, on: boolean): Promise<void> {
    await this.change((tx) => setCalls(tx, key, device, on));
  }

  /** Whether the seat's person has the table in sight, through any process. */
  isLooking(seat: number): boolean {
    return this.attendance.isLooking(seat);
  }

  /** Null for a key that holds no seat. */
  seatOf(key: string): number | null {
    return seatOfKey(this.log.state, key);
  }

  /** The table for a key's seat, or for a spectator. Throws `Refused` for a key that holds no seat. */
  snapshot(key: string | null, withEvents = false): TableSnapshot {
    this.refresh();
    return joinParts(this.snapshotFor(key === null ? null : requireSeat(this.log.state, key), withEvents));
  }

  /** The finished rounds past the first `after`, and their proof; all rounds once over. Throws `Refused` before the start. */
  record(after = 0): GameRecord {
    return publishedRecord(this.log.state, after);
  }

  /** The first batch of a table with the same seats, keys and rules. Store it, then send `rematch`. Throws `Refused`. */
  openRematch(key: string): Batch {
    const room = this.log.state;
    const asker = requireSeat(room, key);
    requireOver(room);
    return openTable(rematchOf(room, asker, this.attendance.all), this.deps.randomBytes);
  }

  /** Calls `onChange` now and at every change, and ends the seat's stand-in unless it reconnects. Throws `Refused` for a bad key. */
  watch(viewer: Viewer): Watch {
    return this.watchParts({ ...viewer, onChange: (parts) => viewer.onChange(joinParts(parts)) });
  }

  /** The same, for a viewer that has no need of each snapshot in one piece. */
  watchParts(viewer: Watcher): Watch {
    const { viewers } = this.attendance;
    const seat = viewer.key === null ? null : requireSeat(this.log.state, viewer.key);
    viewers.add(viewer);
    this.recount((each) => each === viewer);
    if (seat !== null && !viewer.reconnect && this.log.state.seats[seat]?.standIn) {
      this.send(viewer.key, { type: 'return' }).catch(this.deps.onError);
    }
    return {
      dismiss: (round) => {
        const reader = seatOfKey(this.log.state, viewer.key);
        if (reader !== null && this.attendance.dismiss(reader, round)) this.recount();
      },
      look: (looking) => {
        this.attendance.hidden[looking ? 'delete' : 'add'](viewer);
        this.recount();
      },
      close: () => {
        if (viewers.delete(viewer)) this.recount();
      },
    };
  }

  /** Counts a person who plays by requests, with no live connection, as here for a while. */
  noteRequest(key: string): void {
    if (this.seatOf(key) !== null && this.attendance.noteRequest(key, this.deps.clock.now())) this.recount();
  }

  /**
   * Who is here through this process. Send it to the other processes on `onPresence`, and again within
   * `PRESENCE_LASTS`.
   */
  presence(): Presence {
    return this.attendance.own;
  }

  hearPresence(process: string, presence: Presence): void {
    this.attendance.hear(process, presence, this.deps.clock.now());
    this.recount();
  }

  /** Does what is already due, such as starting a countdown again after downtime. It never rejects. */
  async settle(): Promise<void> {
    if ((this.dueAt ?? Number.POSITIVE_INFINITY) <= this.deps.clock.now()) await this.actAlone(() => {});
  }

  /** Reads what others have appended. */
  catchUp(): Promise<void> {
    return this.log.catchUp();
  }

  /** Stops its bots and timers, and forgets its viewers. Changes under way still finish. */
  close(): void {
    this.closed = true;
    this.attendance.viewers.clear();
    this.plan();
  }

  /** Makes a change on its owner's authority, and not a seat's. `make` may be run again on a newer state. */
  change<Result>(make: (tx: Transaction) => Result): Promise<{ result: Result; seq: number }> {
    return this.log.change((tx) => {
      const result = make(tx);
      advance(tx);
      return result;
    });
  }

  private context(): TransactionContext {
    const { clock, randomBytes, bots } = this.deps;
    const now = clock.now();
    return {
      now,
      awakeSince: this.awakeSince,
      randomBytes,
      requireBot: (room, bot) => bots.check(room.game, bot),
      goneFor: (seat) => this.attendance.goneFor(seat, now),
      isHeld: (room) => this.heldUntil(room, now) !== null,
    };
  }

  private heldUntil(room: RoomState, now: number): number | null {
    if (!room.summary || !liveGame(room)) return null;
    const until = room.summary.since + (this.deps.longestHold ?? LONGEST_HOLD);
    return until > now && readersOf(room, this.attendance.all).length > 0 ? until : null;
  }

  private snapshotFor(seat: number | null, withEvents?: boolean): SnapshotParts {
    this.snapshots ??= snapshotsOf(this.id, this.log.state, this.attending);
    return this.snapshots(seat, withEvents);
  }

  /**
   * Updates `attending`, and returns which viewers must be shown it. A change in waiting alone is shown only to pages.
   */
  private updateAttending(): (viewer: Watcher) => boolean {
    const room = this.log.state;
    const context = this.context();
    const { all } = this.attendance;
    const reading = context.isHeld(room) ? readersOf(room, all) : [];
    const overdue = (overdueAt(room, context) ?? Number.POSITIVE_INFINITY) <= context.now;
    const before = this.attending;
    const cameOrWent = !sameSeats(all.connected, before.connected);
    if (!cameOrWent && sameSeats(reading, before.reading) && overdue === before.overdue) return () => false;
    this.attending = { connected: all.connected, reading, overdue };
    this.snapshots = null;
    return ({ page }) => cameOrWent || page;
  }

  /** Shows the table to the viewers that are `wanted`, and to those who must see a change in `attending`. */
  private refresh(wanted?: (viewer: Watcher) => boolean): void {
    const hasChanged = this.updateAttending();
    for (const viewer of [...this.attendance.viewers]) if (hasChanged(viewer) || wanted?.(viewer)) this.show(viewer);
  }

  private show(viewer: Watcher): void {
    try {
      viewer.onChange(this.snapshotFor(seatOfKey(this.log.state, viewer.key), viewer.events));
    } catch (error) {
      this.deps.onError(error);
    }
  }

  /** Works out again who is here. */
  private recount(wanted?: (viewer: Watcher) => boolean): void {
    const { own } = this.attendance;
    this.attendance.update(this.log.state, this.deps.clock.now());
    this.refresh(wanted);
    if (JSON.stringify(own) !== JSON.stringify(this.attendance.own)) this.deps.onPresence?.();
    this.plan();
  }

  private announce(events: Batch): void {
    this.snapshots = null;
    if (this.log.state.hasCalls) this.deps.onCallsChange?.();
    const only = events.every(isPrivate) ? events.map(({ seat }): number | null => seat) : null;
    const concerned = ({ key }: Watcher): boolean => !only || only.includes(seatOfKey(this.log.state, key));
    if (events.some(({ type }) => RESEATING.includes(type))) this.recount(concerned);
    else {
      this.refresh(concerned);
      this.plan();
    }
    // Most snapshots are not asked for again, and keeping them for every table lengthens the garbage collector's pauses.
    this.snapshots = null;
  }

  private retrySoon(): void {
    this.retryAt = this.deps.clock.now() + RETRY_AFTER;
    this.plan();
  }

  /** Starts or cancels the bot's turn and the timer, to match the table's state. */
  private plan(): void {
    const room = this.log.state;
    const context = this.context();
    const heldUntil = this.heldUntil(room, context.now);
    const waiting = this.closed || heldUntil !== null || this.retryAt !== null;
    const turn = waiting ? null : botTurn(room, this.attendance.anyoneHere);
    if (turn?.id !== this.turn?.id) {
      this.turn?.cancel();
      this.turn = turn && {
        id: turn.id,
        cancel: takeTurn(room, turn, this.deps, (entry) => this.playBot(turn.id, entry)),
      };
    }
    const { anyPage, lapsesAt } = this.attendance;
    const overdue = !this.attending.overdue && anyPage ? overdueAt(room, context) : null;
    const next = earliest(this.retryAt ?? nextDue(room, context), heldUntil, lapsesAt, overdue);
    const at = this.closed || next === Number.POSITIVE_INFINITY ? null : next;
    if (at === (this.alarm?.at ?? null)) return;
    this.alarm?.cancel();
    this.alarm =
      at === null ? null : { at, cancel: this.deps.clock.after(Math.max(0, at - context.now), () => this.wake()) };
  }

  private playBot(id: string, text: string): void {
    void this.actAlone((tx) => {
      if (botTurn(tx.room, true)?.id === id) tx.emit({ type: 'entry', text, at: tx.context.now });
    });
  }

  private wake(): void {
    this.alarm = null;
    this.retryAt = null;
    void this.actAlone(() => {});
  }

  private actAlone(make: (tx: Transaction) => void): Promise<unknown> {
    return this.change(make).then(
      () => this.recount(),
      (error) => {
        this.deps.onError(error);
        this.retrySoon();
      },
    );
  }
}
