import { type Card, parseCard } from '../../core/card.ts';
import { Refused } from '../../core/refusal.ts';

/** The card that a word names, if it names one. */
export function typedCard(word: string | undefined): Card | undefined {
  try {
    return parseCard(word ?? '');
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
