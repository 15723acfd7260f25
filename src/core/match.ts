import { applyEntry, type Entry, makeEntry, readMove } from './entry.ts';
import type { Report } from './events.ts';
import { type Game, type GameTypes, type Sight, type State, sightOf } from './game.ts';
import { cachedListOf, extend, type LinkedList, linkedListOf } from './linked-list.ts';
import type { Random } from './random.ts';
import { type GameRecord, RECORD_FORMAT, replay } from './record.ts';
import { Refused, refusal } from './refusal.ts';
import { seededShuffler } from './shuffler.ts';

/** Sees every entry, moves and chance alike. */
export interface Watcher<T extends GameTypes = GameTypes> {
  before?(entry: Entry<T['move']>, state: State<T>): void;
  report?: Report<T['event']>;
  after?(entry: Entry<T['move']>, state: State<T>): void;
}

const NO_WATCHER = {};

/** A game in progress that deals for itself: until it is over, some seat is always to move. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly state: State<T>;
  /** How many moves `play` has made. */
  moves = 0;
  private readonly seed: string;
  private keepsLog: boolean;
  /** Clones share it, and it becomes text only for a record. */
  private log: LinkedList<Entry<T['move']>>;
  private makeLog: ((log: LinkedList<Entry<T['move']>>) => readonly string[]) | null = null;
  private readonly watcher: Watcher<T>;

  /** `log` is what led to `state`. Without one the match is faster, but has no record. */
  constructor(
    game: Game<T>,
    state: State<T>,
    seed: string,
    log: readonly Entry<T['move']>[] | null,
    watcher: Watcher<T> = NO_WATCHER,
  ) {
    this.game = game;
    this.state = state;
    this.seed = seed;
    this.keepsLog = log !== null;
    this.log = log && linkedListOf(log);
    this.watcher = watcher;
    this.deal();
  }

  /** Plays on from a record, whose entries the watcher sees too. Throws `Refused`. */
  static resume<T extends GameTypes>(
    game: Game<T>,
    record: Pick<GameRecord, 'players' | 'rules' | 'log'>,
    seed: string,
    watcher: Watcher<T> = NO_WATCHER,
  ): Match<T> {
    const log: Entry<T['move']>[] = [];
    const state = replay(game, record, {
      before: (entry, before) => watcher.before?.(entry, before),
      report: watcher.report,
      after(entry, after) {
        log.push(entry);
        watcher.after?.(entry, after);
      },
    });
    return new Match(game, state, seed, log, watcher);
  }

  /** An independent match that will deal the same cards. The watcher does not see it. */
  clone(): Match<T> {
    const copy = new Match(this.game, this.game.clone(this.state), this.seed, null);
    copy.moves = this.moves;
    copy.keepsLog = this.keepsLog;
    copy.log = this.log;
    return copy;
  }

  /** Reads a move for the seat in `toMove`, and checks it. Throws `Refused`. */
  read(text: string): T['move'] {
    return readMove(this.game, sightOf(this.state, this.state.board.toMove ?? 0), text);
  }

  /** Plays a move without checking it. */
  play(move: T['move']): void {
    this.enter({ seat: this.state.board.toMove as number, move });
    this.moves++;
    this.deal();
  }

  /** Plays until the game is over, or a seat without a bot is to move. */
  playBots(bots: readonly (((sight: Sight<T>, random: Random) => T['move']) | null)[], random: Random): void {
    const { state } = this;
    for (let seat = state.board.toMove; seat !== null; seat = state.board.toMove) {
      const bot = bots[seat];
      if (bot === null) return;
      this.play(bot(sightOf(state, seat), random));
    }
  }

  /** The record's log and rules are the match's own, not copies. Throws `Refused` if it keeps no log. */
  record(names?: readonly string[]): GameRecord {
    if (!this.keepsLog) {
      throw new Refused(refusal('no-record', 'This match has no record, because it was not played from its start'));
    }
    this.makeLog ??= cachedListOf((entry) => makeEntry(this.game, entry));
    const log = this.makeLog(this.log);
    const { players, rules } = this.state.board;
    return { format: RECORD_FORMAT, game: this.game.id, players, rules, ...(names && { names }), log };
  }

  private deal(): void {
    const { board } = this.state;
    if (board.due === null) return;
    // A shuffler remembers only how many cuts it has made, and those all come together.
    const shuffler = seededShuffler(this.game, this.seed);
    while (board.due !== null) this.enter(shuffler(board));
  }

  private enter(entry: Entry<T['move']>): void {
    this.watcher.before?.(entry, this.state);
    applyEntry(this.game, this.state, entry, this.watcher.report);
    if (this.keepsLog) this.log = extend(this.log, entry);
    this.watcher.after?.(entry, this.state);
  }
}
