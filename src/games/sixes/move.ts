import { type Card, FACES, makeCard, parseCard, wordsOf } from '../../core/card.ts';
import { quote, Refused, refusal } from '../../core/refusal.ts';

export const PASS = -1;

/** The card played, or `PASS`. */
export type SixesMove = Card;

// Made once, because a search through the library reads and writes every move.
const NOTATION = ['pass', ...Array.from({ length: FACES }, (_, card) => `play ${makeCard(card)}`)];
const BY_NOTATION = new Map(NOTATION.map((text, place) => [text, place + PASS]));

export const makeMove = (move: SixesMove): string => NOTATION[move - PASS];

export function parseMove(text: string): SixesMove {
  const move = BY_NOTATION.get(text);
  if (move !== undefined) return move;
  const [verb = '', ...rest] = wordsOf(text);
  if (verb.toLowerCase() === 'pass' && rest.length === 0) return PASS;
  if (verb.toLowerCase() === 'play' && rest.length === 1) return parseCard(rest[0]);
  throw new Refused(refusal('bad-move', `${quote(text)} is not a move in Sixes. Moves look like "play 6D" or "pass"`));
}
