// What anyone who watched a round knows of each of its shuffles: the deck, and then each restock.
import { type Card, FACES } from '../../core/card.ts';
import { enter } from '../../core/entry.ts';
import { eachSeat } from '../../core/game.ts';
import { listOf } from '../../core/linked-list.ts';
import type { TenPenniesBoard, TenPenniesState } from '../../games/ten-pennies/board.ts';
import { tenPennies } from '../../games/ten-pennies/index.ts';
import type { TenPenniesMove } from '../../games/ten-pennies/move.ts';
import { packOf } from '../../games/ten-pennies/pack.ts';
import { beforeDeal, refuseField, requireTable } from '../view-sampler.ts';

export interface Shuffle {
  /** By face: its cards that went face down. */
  readonly copies: readonly number[];
  /** By seat: how many of them it has been dealt or has drawn. */
  readonly drawn: number[];
}

/** A card that a seat got face down, and that has since been seen. */
export interface Shown {
  readonly seat: number;
  readonly card: Card;
  /** The latest shuffle at the time, and how many cards the seat had had from it. */
  readonly shuffle: number;
  readonly drawn: number;
}

export interface Shuffles {
  readonly shuffles: readonly Shuffle[];
  /** In order. */
  readonly shown: readonly Shown[];
  /** By seat: cards that it was seen to get, and has not shown since. */
  readonly known: readonly Card[][];
  /** By seat: every face that it was seen to get. */
  readonly gotOpenly: readonly ReadonlySet<Card>[];
}

/** Stands for a card whose face has not been seen. */
const FACE_DOWN: Card = FACES;

const faceDownIn = (hand: readonly Card[]): number => hand.filter((card) => card === FACE_DOWN).length;

function copiesIn(cards: readonly Card[]): number[] {
  const copies = eachSeat(FACES, 0);
  for (const card of cards) copies[card]++;
  return copies;
}

function cardsShownBy(move: TenPenniesMove): readonly Card[] {
  if (move.kind === 'meld') return move.sets.flat();
  return 'card' in move ? [move.card] : [];
}

function dealtFaceDown(board: TenPenniesBoard, upcard: Card): TenPenniesState {
  const { players, rules, paid } = board;
  const state = beforeDeal(tenPennies, board);
  const past = state.board;
  past.buysLeft = board.buysLeft.map((left, seat) => (left === null ? null : left + paid[seat]));
  past.pennies = board.pennies.map((pennies, seat) => pennies + paid[seat]);
  past.draws = [];
  if (board.rounds > 0) past.dealer = ((board.dealer as number) + players - 1) % players;
  const deck = eachSeat(packOf(rules.decks).length, FACE_DOWN);
  deck[players * rules.cardsDealt] = upcard;
  tenPennies.applyChance(state, deck);
  return state;
}

/** The engine plays the round again with its cards face down, and so checks it too. Throws `Refused`. */
export function readShuffles(board: TenPenniesBoard): Shuffles {
  const upcard = board.upcard ?? refuseField('upcard');
  const state = dealtFaceDown(board, upcard);
  const { hands } = state;
  const pack = packOf(board.rules.decks);
  const shuffles = [{ copies: copiesIn(pack.toSpliced(pack.indexOf(upcard), 1)), drawn: hands.map(() => 0) }];
  const shown: Shown[] = [];
  const gotOpenly = hands.map(() => new Set<Card>());
  /** By seat: its face-down cards when they were last counted. */
  const counted = hands.map(() => 0);
  function countDraws(seat: number): number {
    const { drawn } = shuffles[shuffles.length - 1];
    const now = faceDownIn(hands[seat]);
    drawn[seat] += now - counted[seat];
    counted[seat] = now;
    return drawn[seat];
  }

  for (const step of listOf(board.steps)) {
    if (step === 'restock') {
      if (state.board.due !== 'restock') refuseField('moves');
      for (const seat of hands.keys()) countDraws(seat);
      const { pool } = tenPennies.chance(state.board);
      shuffles.push({ copies: copiesIn(pool), drawn: hands.map(() => 0) });
      tenPennies.applyChance(state, eachSeat(pool.length, FACE_DOWN));
      continue;
    }
    const { seat, move } = step;
    const hand = hands[seat];
    const cards = cardsShownBy(move);
    const left = cards.length === 0 ? [] : hand.slice();
    for (const card of cards) {
      // Twins cannot be told apart, so a copy that the seat is known to hold goes first.
      const place = left.includes(card) ? left.indexOf(card) : left.indexOf(FACE_DOWN);
      if (place < 0) refuseField('moves');
      if (left[place] === FACE_DOWN) {
        shown.push({ seat, card, shuffle: shuffles.length - 1, drawn: countDraws(seat) });
        counted[seat]--;
        hand[hand.indexOf(FACE_DOWN)] = card;
      }
      left.splice(place, 1);
    }
    if (move.kind === 'swap') gotOpenly[seat].add(move.wild);
    if (move.kind === 'buy' || move.kind === 'take') gotOpenly[seat].add(state.board.discards.at(-1) as Card);
    enter(tenPennies, state, step);
  }
  requireTable(tenPennies, state.board, tenPennies.makeBoard(board));
  for (const seat of hands.keys()) countDraws(seat);
  return { shuffles, shown, known: hands.map((hand) => hand.filter((card) => card !== FACE_DOWN)), gotOpenly };
}
