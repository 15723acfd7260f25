import { parseCard, rankOf, suitOf } from '../../../core/card.ts';

export const SORTS = ['rank', 'suit', 'own'] as const;
export type Sort = (typeof SORTS)[number];

/** A card in the hand. Twins have one face, so the page gives each an id of its own. */
export interface HeldCard {
  readonly id: string;
  readonly face: string;
  /** Arrived since its holder's last turn ended. */
  readonly fresh: boolean;
}

let made = 0;
export const holdCard = (face: string, fresh: boolean): HeldCard => ({ id: `card-${made++}`, face, fresh });

/** Brings an arranged hand up to date: cards keep their places, and new ones go last. Of twins, `leaving` go first. */
export function reconcile(
  held: readonly HeldCard[],
  faces: readonly string[],
  leaving: readonly HeldCard[],
): HeldCard[] {
  const unmatched = [...faces];
  const isLeaving = (card: HeldCard): number => Number(leaving.some(({ id }) => id === card.id));
  const kept = new Set<HeldCard>();
  for (const card of [...held].sort((a, b) => isLeaving(a) - isLeaving(b))) {
    const place = unmatched.indexOf(card.face);
    if (place < 0) continue;
    unmatched.splice(place, 1);
    kept.add(card);
  }
  return [...held.filter((card) => kept.has(card)), ...unmatched.map((face) => holdCard(face, true))];
}

/** After an undo, just those cards are new that were so at the time, not those that have come back. */
export function freshAsIn(earlier: readonly HeldCard[], held: readonly HeldCard[]): HeldCard[] {
  const faces = earlier.flatMap(({ face, fresh }) => (fresh ? [face] : []));
  return held.map((card) => {
    const place = faces.indexOf(card.face);
    if (place >= 0) faces.splice(place, 1);
    return { ...card, fresh: place >= 0 };
  });
}

/** By suit: clubs, diamonds, spades, hearts, so that neighbours differ in colour. */
export const SUIT_ORDER = [0, 1, 3, 2];

type IsWild = (face: string) => boolean;

/** Wild cards go last. */
function placeOf(face: string, sort: Sort, isWild: IsWild): number {
  const card = parseCard(face);
  const suit = SUIT_ORDER.indexOf(suitOf(card));
  if (isWild(face)) return 100 + card;
  return sort === 'suit' ? suit * 16 + rankOf(card) : rankOf(card) * 4 + suit;
}

export const facesInOrder = (faces: readonly string[], sort: Sort, isWild: IsWild): string[] =>
  [...faces].sort((a, b) => placeOf(a, sort, isWild) - placeOf(b, sort, isWild));

export function sorted(held: readonly HeldCard[], sort: Sort, isWild: IsWild): readonly HeldCard[] {
  if (sort === 'own') return held;
  const placed = held.map((card) => ({ card, place: placeOf(card.face, sort, isWild) }));
  return placed.sort((a, b) => a.place - b.place).map(({ card }) => card);
}

/** Puts one card where another is, shifting those between. */
export function moved(held: readonly HeldCard[], id: string, onto: string): readonly HeldCard[] {
  const [from, to] = [id, onto].map((wanted) => held.findIndex((card) => card.id === wanted));
  if (from < 0 || to < 0) return held;
  const cards = [...held];
  cards.splice(to, 0, ...cards.splice(from, 1));
  return cards;
}
