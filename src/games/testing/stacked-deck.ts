import { type Card, firstMissing, makeCard, makeCards, parseCards } from '../../core/card.ts';

interface Stacking {
  readonly dealer: number;
  readonly players: number;
  /** How many cards go to the hands. */
  readonly dealt: number;
  readonly hands: readonly string[];
  readonly next: string;
}

/** A deck that gives each seat these cards first, then `next`. Other places get the rest of the pack, highest first. */
export function stackedDeck(pack: readonly Card[], { dealer, players, dealt, hands, next }: Stacking): string {
  const deck = pack.map((): Card | undefined => undefined);
  for (const [seat, hand] of hands.entries()) {
    const first = (seat - dealer - 1 + players) % players;
    for (const [place, card] of parseCards(hand).entries()) deck[first + place * players] = card;
  }
  for (const [place, card] of parseCards(next).entries()) deck[dealt + place] = card;
  const chosen = deck.filter((card) => card !== undefined);
  const lacking = firstMissing(chosen, pack);
  if (lacking !== undefined) throw new Error(`The pack has too few of ${makeCard(lacking)}`);
  const rest = [...pack];
  for (const card of chosen) rest.splice(rest.indexOf(card), 1);
  return `deck ${makeCards(deck.map((card) => card ?? (rest.pop() as Card)))}`;
}
