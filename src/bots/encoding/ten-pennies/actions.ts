// The actions of Ten Pennies, and the steps of each move.
import { type Card, JOKER, JOKER_RANK, makeCard, RANKS, rankOf } from '../../../core/card.ts';
import type { TenPenniesBoard, TenPenniesSight } from '../../../games/ten-pennies/board.ts';
import type { TenPenniesMove } from '../../../games/ten-pennies/move.ts';
import { isWild } from '../../../games/ten-pennies/terms.ts';
import { FACE_LABELS, numbered } from '../fields.ts';

export const SET_RANK_LABELS = RANKS.slice(0, JOKER_RANK);
/** Six decks have 24 cards of a rank, and a set takes at least two. */
export const SET_LABELS = numbered(12, 1);
/** The aces, the 2s and the joker. */
const WILDS: readonly Card[] = [...Array(8).keys(), JOKER];

/** Each kind of action, in order, with a label for each of its values. */
const KINDS = {
  buy: [''],
  take: [''],
  decline: [''],
  discard: FACE_LABELS,
  meld: FACE_LABELS,
  nextSet: [''],
  endMeld: [''],
  layoff: FACE_LABELS,
  swap: FACE_LABELS.slice(0, JOKER),
  rank: SET_RANK_LABELS,
  set: SET_LABELS,
  wild: WILDS.map(makeCard),
};

export type Kind = keyof typeof KINDS;

export const ACTIONS = (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
  KINDS[kind].map((label, value) => ({ kind, value, name: `${kind} ${label}`.trim() })),
);

const FIRST = Object.fromEntries(ACTIONS.flatMap(({ kind, value }, action) => (value === 0 ? [[kind, action]] : [])));

export const actionOf = (kind: Kind, value = 0): number => FIRST[kind] + value;

/** A set is named by its place among those of its rank, so that an action means much the same on any table. */
function setSteps({ sets, terms }: TenPenniesBoard, set: number, card: Card): number[] {
  const { rank } = sets[set];
  const place = actionOf('set', sets.slice(0, set).filter((earlier) => earlier.rank === rank).length);
  return isWild(card, terms) ? [actionOf('rank', rank), place] : [place];
}

export function stepsOf({ board }: TenPenniesSight, move: TenPenniesMove): number[] {
  switch (move.kind) {
    case 'meld':
      return move.sets.flatMap((cards, set) => [
        ...cards.map((card) => actionOf('meld', card)),
        actionOf(set + 1 < move.sets.length ? 'nextSet' : 'endMeld'),
      ]);
    case 'layoff':
      return [actionOf('layoff', move.card), ...setSteps(board, move.set, move.card)];
    case 'swap':
      return [
        actionOf('swap', move.card),
        ...setSteps(board, move.set, move.card),
        actionOf('wild', WILDS.indexOf(move.wild)),
      ];
    case 'discard':
      return [actionOf('discard', move.card)];
    default:
      return [actionOf(move.kind)];
  }
}

/** What the steps so far have chosen. */
export interface Draft {
  /** The first step's kind. */
  readonly kind: Kind | null;
  /** The sets of a meld that `nextSet` has closed. */
  readonly closed: Card[][];
  /** The set that is being built, or the card to lay off or swap. */
  picked: Card[];
  /** The rank of the set to lay off on or swap with, and its place among those of that rank. */
  rank: number | null;
  set: number | null;
}

export function draftOf({ terms }: TenPenniesBoard, steps: readonly number[]): Draft {
  const draft: Draft = { kind: ACTIONS[steps[0]]?.kind ?? null, closed: [], picked: [], rank: null, set: null };
  for (const { kind, value } of steps.map((step) => ACTIONS[step])) {
    if (kind === 'meld') draft.picked.push(value);
    else if (kind === 'rank' || kind === 'set') draft[kind] = value;
    else if (kind === 'nextSet') {
      draft.closed.push(draft.picked);
      draft.picked = [];
    } else if (kind === 'layoff' || kind === 'swap') {
      draft.picked = [value];
      if (!isWild(value, terms)) draft.rank = rankOf(value);
    }
  }
  return draft;
}
