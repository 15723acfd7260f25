// A record, made quick to move about in. A position is the number of log entries that have happened.
import { makeCard } from '../../../core/card.ts';
import { applyEntry, type Entry } from '../../../core/entry.ts';
import { eventFor, type Report } from '../../../core/events.ts';
import type { State } from '../../../core/game.ts';
import { replay } from '../../../core/record.ts';
import { makeView } from '../../../core/view.ts';
import type { CheckedRecord } from '../../../games/check-record.ts';
import { type AnyGame, findGame, type GameEvent, type GameView } from '../../../games/index.ts';
import type { ShownRound } from '../../table/shown-round.ts';

/** A state is kept before a deal, once this many entries have passed. Replaying from there gives all of a round's events. */
const KEEP_EVERY = 256;

export interface Position extends ShownRound {
  readonly hands: readonly (readonly string[])[];
  /** The last of `events`: those of the entry that led here, and of an early end. */
  readonly latest: readonly GameEvent[];
  /** Why nothing follows, at the last position. */
  readonly end: 'over' | 'ended-early' | 'unfinished' | null;
  /** Empty until the game is over or ended early. */
  readonly winners: readonly number[];
}

/** The place of the last of some rising numbers that is at most `value`; 0 if none is. */
export function placeOf(rising: readonly number[], value: number): number {
  let low = 0;
  for (let high = rising.length - 1; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (rising[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Timeline {
  readonly record: CheckedRecord;
  readonly game: AnyGame;
  /** The positions worth stopping at: not the cut, nor each seat that lets an offer go by. */
  readonly stops: number[] = [];
  /** The position after each round's deal. */
  readonly deals: number[] = [];
  private readonly entries: (Entry | undefined)[] = [];
  private readonly keptAt = [0];
  private readonly kept: State[];

  /** Throws `Refused`, naming the entry at fault. */
  constructor(record: CheckedRecord) {
    const game = findGame(record.game);
    this.record = record;
    this.game = game;
    this.kept = [game.start(record.players, record.rules)];
    replay(game, record, {
      after: (entry, state, index) => {
        const position = index + 1;
        this.entries[index] = entry;
        if (state.board.due === 'deck' && position - (this.keptAt.at(-1) as number) >= KEEP_EVERY) {
          this.keptAt.push(position);
          this.kept.push(game.clone(state));
        }
        if ('kind' in entry && entry.kind === 'deck') this.deals.push(position);
        const passedOn =
          'move' in entry && entry.move === game.offers?.decline && game.offers?.reach(state.board).length;
        if (this.deals.length > 0 && !passedOn) this.stops.push(position);
      },
    });
    if (this.stops.at(-1) !== this.entries.length) this.stops.push(this.entries.length);
  }

  get end(): number {
    return this.entries.length;
  }

  /** The nearest stop before or after a position; the position itself where there is none. */
  step(position: number, by: 1 | -1): number {
    const place = placeOf(this.stops, by > 0 ? position : position - 1);
    const stop = this.stops[by > 0 && this.stops[place] <= position ? place + 1 : place];
    return stop !== undefined && Math.sign(stop - position) === by ? stop : position;
  }

  /** Forward, the next deal or the end. Back, this round's deal, and from there the one before. */
  stepRound(position: number, by: 1 | -1): number {
    const deal = by > 0 ? this.deals.find((at) => at > position) : this.deals.findLast((at) => at < position);
    return deal ?? (by > 0 ? this.end : this.stops[0]);
  }

  at(position: number, seat: number): Position {
    const { game } = this;
    let last = position - 1;
    while (last > 0 && !this.entries[last]) last--;
    const place = placeOf(this.keptAt, last);
    const state = game.clone(this.kept[place]);
    let events: GameEvent[] = [];
    let latest: GameEvent[] = [];
    const report: Report = (reported) => {
      const event = eventFor(reported as GameEvent, seat);
      if (event.type === 'round-began') events = [];
      events.push(event);
      latest.push(event);
    };
    for (const entry of this.entries.slice(this.keptAt[place], last + 1)) {
      latest = [];
      if (entry) applyEntry(game, state, entry, report);
    }
    let end: Position['end'] = state.board.over ? 'over' : null;
    if (!end && position === this.end) end = this.record.endedEarly ? 'ended-early' : 'unfinished';
    if (end === 'ended-early') game.endEarly(state.board, report);
    return {
      end,
      winners: end === 'ended-early' ? game.leaders(state.board) : state.board.winners,
      view: makeView(game, state, seat) as GameView,
      hands: state.hands.map((hand) => game.cardsIn(hand).map(makeCard)),
      events,
      latest,
    };
  }
}
