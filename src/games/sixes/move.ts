import { type Card, makeCard, parseCard, wordsOf } from '../../core/card.ts';
import { quote, Refused, refusal } from '../../core/refusal.ts';

export const PASS = -1;

/** The card played, or `PASS`. */
export type SixesMove = Card;

export const makeMove = (move: SixesMove): string => (move === PASS ? 'pass' : `play ${makeCard(move)}`);

export function parseMove(text: string): SixesMove {
  const [verb = '', ...rest] = wordsOf(text);
  if (verb.toLowerCase() === 'pass' && rest.length === 0) return PASS;
  if (verb.toLowerCase() === 'play' && rest.length === 1) return parseCard(rest[0]);
  throw new Refused(refusal('bad-move', `${quote(text)} is not a move in Sixes. Moves look like "play 6D" or "pass"`));
}
