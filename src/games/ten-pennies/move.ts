import { type Card, FACES, makeCard, makeCards, parseCard, parseCards, wordsOf } from '../../core/card.ts';
import { quote, Refused, refusal } from '../../core/refusal.ts';

export type TenPenniesMove =
  | { readonly kind: 'buy' }
  | { readonly kind: 'take' }
  | { readonly kind: 'decline' }
  | { readonly kind: 'meld'; readonly sets: readonly (readonly Card[])[] }
  /** `set` counts from 0 here, and from 1 in notation. */
  | { readonly kind: 'layoff'; readonly set: number; readonly card: Card }
  /** `card` goes into the set, and `wild` comes out of it. */
  | { readonly kind: 'swap'; readonly set: number; readonly card: Card; readonly wild: Card }
  | { readonly kind: 'discard'; readonly card: Card };

export const BUY: TenPenniesMove = { kind: 'buy' };
export const TAKE: TenPenniesMove = { kind: 'take' };
export const DECLINE: TenPenniesMove = { kind: 'decline' };
const DISCARDS = Array.from({ length: FACES }, (_, card): TenPenniesMove => ({ kind: 'discard', card }));

export const discard = (card: Card): TenPenniesMove => DISCARDS[card];
export const layoff = (set: number, card: Card): TenPenniesMove => ({ kind: 'layoff', set, card });
export const swap = (set: number, card: Card, wild: Card): TenPenniesMove => ({ kind: 'swap', set, card, wild });
export const meld = (sets: readonly (readonly Card[])[]): TenPenniesMove => ({ kind: 'meld', sets });

export function makeMove(move: TenPenniesMove): string {
  switch (move.kind) {
    case 'meld':
      return `meld ${move.sets.map(makeCards).join(' / ')}`;
    case 'layoff':
      return `layoff ${move.set + 1} ${makeCard(move.card)}`;
    case 'swap':
      return `swap ${move.set + 1} ${makeCard(move.card)} ${makeCard(move.wild)}`;
    case 'discard':
      return `discard ${makeCard(move.card)}`;
    default:
      return move.kind;
  }
}

const EXAMPLES = new Map([
  ['meld', 'A meld looks like "meld 3C 3D 3H / KS KD JK"'],
  ['layoff', 'A lay-off is a set\'s number and one card, like "layoff 2 KH"'],
  ['swap', 'A swap is a set\'s number, your card and the wild that you take, like "swap 2 KH JK"'],
  ['discard', 'A discard is one card, like "discard 9S"'],
]);

export function parseMove(text: string): TenPenniesMove {
  const [first = '', ...rest] = wordsOf(text);
  const verb = first.toLowerCase();
  if (verb === 'buy' && rest.length === 0) return BUY;
  if (verb === 'take' && rest.length === 0) return TAKE;
  if (verb === 'decline' && rest.length === 0) return DECLINE;
  if (verb === 'discard' && rest.length === 1) return discard(parseCard(rest[0]));
  if (/^\d{1,9}$/.test(rest[0] ?? '')) {
    const set = Number(rest[0]) - 1;
    if (verb === 'layoff' && rest.length === 2) return layoff(set, parseCard(rest[1]));
    if (verb === 'swap' && rest.length === 3) return swap(set, parseCard(rest[1]), parseCard(rest[2]));
  }
  if (verb === 'meld') {
    const sets = rest.join(' ').split('/').map(parseCards);
    if (sets.every((cards) => cards.length > 0)) return meld(sets);
  }
  const help =
    EXAMPLES.get(verb) ??
    'Moves are "buy", "decline", "meld", "layoff" and "discard", and under house rules "take" and "swap"';
  throw new Refused(refusal('bad-move', `${quote(text)} is not a move in Ten Pennies. ${help}`));
}
