import { nearest } from '../core/nearest.ts';
import { quote, Refused, refusal } from '../core/refusal.ts';

/** A misspelt option would otherwise play some other game than the one that was meant. */
export function checkOptions(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const message = `There is no option ${quote(unknown)}. The options are: ${known.join(', ')}`;
  throw new Refused(refusal('unknown-option', message, { nearest: nearest(unknown, known) }));
}
