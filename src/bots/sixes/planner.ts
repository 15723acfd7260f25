// Play-outs in which one seat learns, from deal to deal, what to play on its later turns.
import type { Card } from '../../core/card.ts';
import { sightOf } from '../../core/game.ts';
import { clone, type SixesBoard, type SixesSight, type SixesState } from '../../games/sixes/board.ts';
import { playableCards } from '../../games/sixes/check.ts';
import { settleRound } from '../../games/sixes/ledger.ts';
import { PASS, type SixesMove } from '../../games/sixes/move.ts';
import { apply } from '../../games/sixes/play.ts';
import { placeOf, prioritiesFor } from './priority.ts';

/** The start that the usual card is given over the others, and that each unit of priority gives, in units of value. */
const HEAD_START = { usual: 10, priority: 3 };
/** What a copy of the game costs, in moves. */
const MOVES_A_COPY = 8;

/** A hash of the columns and the hands' sizes. Two positions that share one only spoil each other's totals. */
function keyOf({ played, handSizes }: SixesBoard): number {
  let key = 0;
  for (let suit = 0; suit < 4; suit++) key = Math.imul(key, 31_337) + played[suit];
  for (let seat = 0; seat < handSizes.length; seat++) key = Math.imul(key, 8191) + handSizes[seat];
  // A Map is quickest with keys of 31 bits.
  return key & 0x3fff_ffff;
}

/**
 * A card is often best only if the right one follows it, and that depends on what the others play in between. So where
 * play-outs meet a later choice again, every card is tried, and its values are added up. The seat picks by the totals of
 * earlier deals, kept by what everyone can see, so it never acts on cards that it could not know.
 */
export class Planner {
  /** The work done so far, in moves. */
  moves = 0;
  private readonly seat: number;
  private readonly usualMove: (sight: SixesSight) => SixesMove;
  private readonly valueOfEnd: (board: SixesBoard) => number;
  /** By position: a total for each playable card, in order. */
  private readonly totals = new Map<number, number[]>();

  /** `usualMove` plays for the others, and for the seat until it knows better. `valueOfEnd` values a settled round. */
  constructor(seat: number, usualMove: (sight: SixesSight) => SixesMove, valueOfEnd: (board: SixesBoard) => number) {
    this.seat = seat;
    this.usualMove = usualMove;
    this.valueOfEnd = valueOfEnd;
  }

  /** What the rest of the round is worth to the seat. It uses the state up. */
  playOut(state: SixesState): number {
    const { board } = state;
    for (; board.toMove !== null; this.moves++) {
      const sight = sightOf(state, board.toMove);
      const move = this.usualMove(sight);
      if (move !== PASS && board.handSizes[sight.seat] === 1) {
        // Only the chips matter, and `apply` would also lay out the finished round for showing.
        settleRound(board, sight.seat, board.handSizes);
        break;
      }
      const value = move !== PASS && sight.seat === this.seat ? this.tryEachCard(state, sight, move) : null;
      if (value !== null) return value;
      apply(state, move);
    }
    return this.valueOfEnd(board);
  }

  /** The value of the card that has done best here before. Null if there is no choice, or the position is new. */
  private tryEachCard(state: SixesState, sight: SixesSight, usual: Card): number | null {
    const cards = playableCards(sight);
    if (cards.length === 1) return null;
    const key = keyOf(state.board);
    const totals = this.totals.get(key);
    if (totals?.length !== cards.length) {
      const priorities = prioritiesFor(state.board.layout);
      const startOf = (card: Card): number =>
        HEAD_START.priority * priorities[placeOf(card, sight.hand)] + (card === usual ? HEAD_START.usual : 0);
      this.totals.set(key, cards.map(startOf));
      return null;
    }
    let most = Number.NEGATIVE_INFINITY;
    let chosen = 0;
    for (let place = 0; place < cards.length; place++) {
      const next = place === cards.length - 1 ? state : clone(state);
      this.moves += MOVES_A_COPY;
      apply(next, cards[place]);
      const value = this.playOut(next);
      if (totals[place] > most) {
        most = totals[place];
        chosen = value;
      }
      totals[place] += value;
    }
    return chosen;
  }
}
