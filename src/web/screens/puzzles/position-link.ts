// A table that holds one puzzle, made from one seat's view. No other hand and no stock exist here.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { viewAfter } from '../../../bots/puzzles/puzzle.ts';
import { Refused, refusal } from '../../../core/refusal.ts';
import { parseView } from '../../../core/view.ts';
import { findGame, type GameEvent, type GameView } from '../../../games/index.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import type { TableLink } from '../../data/table-link.ts';
import type { ShownRound } from '../../table/shown-round.ts';
import { type AnyPuzzle, outcomeOf } from './answer.ts';

export interface Try {
  readonly moves: readonly string[];
  /** Whether the table takes no more moves. */
  readonly ended: boolean;
}

export interface PositionLink extends TableLink {
  readonly tried: ReadonlySignal<Try>;
  /** Puts the cards back. With `ended`, they are only to be looked at. */
  reset(ended?: boolean): void;
}

/** The table after the seat's moves, as far as it can be shown without the hidden cards. */
function shownAfter(start: GameView, moves: readonly string[]): ShownRound {
  const events: GameEvent[] = [];
  const view = viewAfter(start, moves, (event) => events.push(event as GameEvent));
  if (view.toMove !== null) return { view, events };
  const before = shownAfter(start, moves.slice(0, -1));
  // The last move called for a card from the stock.
  if (view.hand.length > 0) return before;
  // The seat has gone out, and what that scores depends on the other hands.
  const { scores, roundScores, lastRound, pot, paid, over, winners } = start;
  return {
    view: { ...view, scores, roundScores, lastRound, pot, paid, over, winners },
    events: events.slice(0, before.events.length + 1),
  };
}

const NO_ROOM = {
  id: 'position',
  status: 'playing',
  settings: { pace: 'brisk', offerSeconds: null, turnSeconds: null, hints: false },
  host: null,
  chat: [],
  commitments: [],
  winners: [],
  rematch: null,
  turnDeadline: null,
  reading: [],
  overdue: false,
  takeBack: null,
  earlierEvents: [],
  deadline: null,
  answer: null,
  ask: 'always',
  askChosen: true,
  declining: false,
  orders: null,
  ordering: false,
  boughtByOrder: [],
  canTakeBack: false,
  lastTurn: null,
} as const satisfies Partial<TableSnapshot>;

export function positionLink(puzzle: AnyPuzzle, names: readonly string[]): PositionLink {
  const { game: id, players, rules } = puzzle.view;
  const game = findGame(id);
  const seat = puzzle.view.seat as number;
  const seats = names.map((name) => ({ name, bot: null, standIn: false, connected: true }));
  const tried = signal<Try>({ moves: [], ended: false });
  let seq = 0;

  const snapshots = computed((): TableSnapshot[] => {
    const { moves, ended } = tried.value;
    const { view, events } = shownAfter(puzzle.view, moves);
    seq++;
    const asking = ended
      ? { view: { ...view, toMove: null }, prompt: null, legal: [] }
      : { view, prompt: `${seq}`, legal: game.legalMoves(parseView(game, view)).map(game.makeMove) };
    const canUndo = !ended && moves.length > 0;
    return [{ ...NO_ROOM, ...asking, seq, game: id, players, rules, seats, seat, events, canUndo }];
  });

  function show(moves: readonly string[]): void {
    tried.value = { moves, ended: outcomeOf(puzzle, moves) !== 'unfinished' };
  }

  return {
    snapshots,
    tried,
    onePosition: true,
    live: signal(true),
    now: Date.now,
    async send(command) {
      const [{ prompt, canUndo }] = snapshots.peek();
      const { moves } = tried.peek();
      if (command.type === 'undo' && canUndo) show(moves.slice(0, -1));
      if (command.type === 'move') {
        if (command.prompt !== prompt) throw new Refused(refusal('prompt-spent', 'That decision has been made'));
        show([...moves, command.move]);
      }
      return { seq, seat };
    },
    reset(ended = false) {
      tried.value = { moves: [], ended };
    },
    dismiss() {},
    record: () => Promise.reject(new Error('A position has no record')),
    close() {},
  };
}
