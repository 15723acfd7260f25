import { useEffect, useRef, useState } from 'preact/hooks';
import { isObject } from '../../../core/is-object.ts';
import { recall, remember } from '../memory.ts';
import { movesIn } from '../moves.ts';
import type { ShownRound } from '../shown-round.ts';
import type { TableUi } from '../table-ui.ts';
import { freshAsIn, type HeldCard, holdCard, moved, reconcile, SORTS, type Sort, sorted } from './hand-order.ts';

interface Arranged {
  round: number;
  sort: Sort;
  cards: readonly HeldCard[];
}

export interface HandOrder {
  readonly cards: readonly HeldCard[];
  readonly sort: Sort;
  sortBy(sort: Sort): void;
  move(id: string, onto: string): void;
  /** Call before playing cards, so that the right twin goes. */
  release(cards: readonly HeldCard[]): void;
}

function restore(saved: unknown, usual: Sort): Arranged {
  const { round, sort, cards } = isObject(saved) ? saved : ({} as Record<string, unknown>);
  return {
    round: Number(round),
    sort: SORTS.find((known) => known === sort) ?? usual,
    cards: Array.isArray(cards) ? cards.map((card) => holdCard(card?.face, card?.fresh === true)) : [],
  };
}

/** The hand in sight, in its holder's order, which lasts through draws, and through reloads unless `tableId` is empty. */
export function useHand(tableId: string, { view, events }: ShownRound, game: TableUi): HandOrder {
  const { seat } = view;
  const hands = useRef(new Map<number | null, Arranged>()).current;
  const leaving = useRef<readonly HeldCard[]>([]);
  /** The hand in sight, by the number of moves made in the round. */
  const past = useRef<(readonly HeldCard[])[]>([]).current;
  const lastTurn = useRef(game.turn(view));
  const [, redraw] = useState({});
  const { isWild } = game.look(view);

  // Cards stop being new when their holder's turn ends, even if the hand is covered by then.
  const turn = game.turn(view);
  const ended = lastTurn.current === turn ? undefined : hands.get(lastTurn.current);
  if (ended) ended.cards = ended.cards.map((card) => ({ ...card, fresh: false }));
  lastTurn.current = turn;

  const hand = hands.get(seat) ?? restore(recall(tableId, `hand-${seat}`), game.usualSort);
  hands.set(seat, hand);
  if (hand.round !== view.round) {
    // A hand first seen late in a round has had too many turns for any of it to be new.
    const late = movesIn(game, events).some((move) => move.seat === seat && move.groups.length > 0);
    const deal = events.filter((event) => event.type === 'dealt').find((event) => event.seat === seat);
    // A view lists the cards that were drawn after those that were dealt.
    const dealt = view.hand.slice(0, late ? undefined : deal?.count).map((face) => holdCard(face, false));
    hand.cards = sorted(dealt, game.usualSort, isWild);
    hand.round = view.round;
    past.length = 0;
  }
  hand.cards = sorted(reconcile(hand.cards, view.hand, leaving.current), hand.sort, isWild);
  const made = view.moves.length;
  if (past.length > made + 1) hand.cards = freshAsIn(past[made] ?? [], hand.cards);
  past.length = made;
  past.push(hand.cards);

  const saved = { ...hand, cards: hand.cards.map(({ face, fresh }) => ({ face, fresh })) };
  useEffect(() => {
    if (seat !== null && tableId) remember(tableId, `hand-${seat}`, saved);
  }, [seat, JSON.stringify(saved)]);

  return {
    cards: hand.cards,
    sort: hand.sort,
    sortBy(sort) {
      hand.sort = sort;
      redraw({});
    },
    move(id, onto) {
      if (id === onto) return;
      hand.sort = 'own';
      hand.cards = moved(hand.cards, id, onto);
      redraw({});
    },
    release(cards) {
      leaving.current = cards;
    },
  };
}
