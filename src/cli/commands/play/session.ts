// A person's game against bots: the match, the lines not yet printed, and the moves that can be taken back.

import type { Board } from '../../../core/board.ts';
import { makeCard } from '../../../core/card.ts';
import type { BaseEvent, RoundEnded } from '../../../core/events.ts';
import { type Sight, sightOf } from '../../../core/game.ts';
import { Match, type Watcher } from '../../../core/match.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { CheckedRecord } from '../../../games/check-record.ts';
import { type AnyGame, findGame } from '../../../games/index.ts';
import { ALWAYS_ASK, askIn, autoDeclines } from '../../../room/auto-decline.ts';
import type { Orders } from '../../../room/protocol.ts';
import { type GivenOrders, ordersAccept, ordersLeft } from '../../../room/standing-orders.ts';
import { addUndoPoint, type UndoPoints, undoPointOf } from '../../../room/undo.ts';
import { terminalGame } from '../../games/index.ts';
import { type Display, displayFor } from '../../terminal/display.ts';
import type { TerminalGame } from '../../terminal/game.ts';
import { wrap } from '../../terminal/layout.ts';
import { Transcript } from '../../terminal/transcript.ts';

/** Marks the place among the lines where one round has ended and another follows. */
export const ROUND_ENDED = Symbol('round ended');

const FEWER_QUESTIONS =
  'You are asked only about cards that may be worth buying, and the rest are declined for you. Type "ask always" to be asked about every card.';

export class PlaySession {
  readonly game: AnyGame;
  readonly terminal: TerminalGame;
  readonly seat: number;
  readonly seed: string;
  readonly display: Display;
  match!: Match;
  askSetting = ALWAYS_ASK;
  private givenOrders: GivenOrders | null = null;
  /** The places in the log at which orders bought a card. */
  private ordersFilled: number[] = [];
  private askingExplained = false;
  private readonly opened: CheckedRecord;
  private transcript!: Transcript;
  private readonly unprinted: (string | typeof ROUND_ENDED)[] = [];
  /** Each keeps the person's move, and its place in the log. */
  private undoPoints: UndoPoints<{ readonly move: unknown; readonly index: number }> = null;

  /** Throws `Refused` for a bad record. */
  constructor(record: CheckedRecord, seat: number, seed: string) {
    this.game = findGame(record.game);
    this.terminal = terminalGame(record.game);
    this.seat = seat;
    this.seed = seed;
    this.display = displayFor(record, seat);
    this.opened = record;
    let index = 0;
    this.load(record.log, (entry, state) => {
      // Until the match exists the entries are the record's, and this seat's moves there count as the person's own.
      if (!this.match && 'seat' in entry && entry.seat === seat) this.remember(sightOf(state, seat), entry.move, index);
      index++;
    });
  }

  get board(): Board {
    return this.match.state.board;
  }

  get sight(): Sight {
    return sightOf(this.match.state, this.seat);
  }

  get orders(): Orders | null {
    return ordersLeft(this.givenOrders, this.board.round, this.ordersFilled.length);
  }

  set orders(orders: Orders | null) {
    this.givenOrders = orders && { ...orders, round: this.board.round, boughtBefore: this.ordersFilled.length };
  }

  /** A fair deal's proof is left out: it would not cover the shuffles made here. */
  record(): GameRecord {
    return this.match.record(this.opened.names);
  }

  /** The lines for what has happened since this was last called. */
  takeLines(): (string | typeof ROUND_ENDED)[] {
    this.transcript.endSentence();
    return this.unprinted.splice(0);
  }

  /** The move to make for the person without asking, if there is one. */
  automaticMove(): unknown {
    const { game, sight } = this;
    if (this.isOrdering()) return game.offers?.accept;
    return autoDeclines(game, this.askSetting, sight)
      ? game.offers?.decline
      : this.terminal.controls.automatic?.(sight);
  }

  /** Plays `automaticMove`, and says what the person should know of it. False if there is none. */
  playAutomatically(): boolean {
    const { game, board, display } = this;
    const move = this.automaticMove();
    if (move === undefined) return false;
    if (game.offers && this.isOrdering()) {
      this.ordersFilled.push(this.record().log.length);
      this.tell(`Your standing order buys ${display.notation(makeCard(game.offers.card(board)))}.`);
    } else if (move === game.offers?.decline && askIn(this.askSetting, board.round) === 'if-needed') {
      if (!this.askingExplained) this.tell(FEWER_QUESTIONS);
      this.askingExplained = true;
    }
    this.match.play(move);
    return true;
  }

  /** Plays a move that the person gave in notation. Throws `Refused`. */
  play(notation: string): void {
    const move = this.match.read(notation);
    this.remember(this.sight, move, this.record().log.length);
    this.match.play(move);
  }

  /** Goes back to the person's last decision. Returns the move taken back, in notation, or null if there is none. */
  undo(): string | null {
    const point = undoPointOf(this.undoPoints, this.board, this.seat);
    if (!point) return null;
    const { move, index } = point.last.saved;
    this.undoPoints = point.before;
    this.ordersFilled = this.ordersFilled.filter((place) => place < index);
    this.load(this.record().log.slice(0, index));
    this.takeLines();
    return this.game.makeMove(move);
  }

  private isOrdering(): boolean {
    const { orders } = this;
    return orders !== null && ordersAccept(this.game, orders, this.sight);
  }

  private tell(words: string): void {
    this.transcript.endSentence();
    this.unprinted.push(...wrap(words));
  }

  private remember(sight: Sight, move: unknown, index: number): void {
    this.undoPoints = addUndoPoint(this.undoPoints, this.game, sight, () => ({ move, index }));
  }

  private load(log: readonly string[], before?: Watcher['before']): void {
    this.transcript = new Transcript(this.terminal.narrator, this.display, (line) => this.unprinted.push(line));
    const report = (event: BaseEvent): void => {
      this.transcript.report(event);
      if (event.type === 'round-ended' && !(event as RoundEnded).board.over) this.unprinted.push(ROUND_ENDED);
    };
    this.match = Match.resume(this.game, { ...this.opened, log }, this.seed, { before, report });
  }
}
