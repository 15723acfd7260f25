// Which finished games count as one person's own, and what each of them came to.
import { type BotLevel, levelOfBot } from '../../../bots/levels.ts';
import { Refused } from '../../../core/refusal.ts';
import type { GameId } from '../../../games/index.ts';
import { type GameSummary, isSolo } from '../../data/history/summary.ts';
import { tryRules } from '../house-rules/chosen-rules.ts';

/** `other` is for bots of several levels, or of one that was not recorded. */
export type Opponents = BotLevel | 'people' | 'other';

/** A number of players and the rules. Scores, and the cost of a mistake, compare only within one. */
export interface Variant {
  readonly players: number;
  readonly rules: object;
}

export interface Result {
  readonly opponents: Opponents;
  /** The same object for all games of one variant. */
  readonly variant: Variant;
  /** A shared win is split. */
  readonly won: number;
  /** What `won` averages among equals. */
  readonly even: number;
  readonly score: number;
  readonly helped: boolean;
  readonly reviewed: GameSummary['reviewed'];
}

export function opponentsIn(summary: GameSummary): Opponents {
  if (!isSolo(summary)) return 'people';
  const levels = new Set(summary.bots?.flatMap((bot) => (bot === null ? [] : [levelOfBot(bot)])));
  return (levels.size === 1 && [...levels][0]) || 'other';
}

/**
 * On a shared device nobody knows whose result is the owner's. Stopping early would let one stop while ahead, and in
 * practice the cards may be known.
 */
export const counts = ({ seats, endedEarly, practice, scores }: GameSummary): boolean =>
  seats.length === 1 && !endedEarly && !practice && scores !== null;

/** The games of one kind that count, in the order given. */
export function resultsOf(game: GameId, summaries: readonly GameSummary[]): Result[] {
  const variants = new Map<string, Variant>();
  function variantOf({ players, rules: written = {} }: GameSummary): Variant {
    const asWritten = JSON.stringify([players, written]);
    const known = variants.get(asWritten);
    if (known) return known;
    // An older record lacks the rules that were added after it.
    const whole = tryRules(game, players, written);
    const rules = whole instanceof Refused ? written : whole;
    const inFull = JSON.stringify([players, rules]);
    const variant = variants.get(inFull) ?? { players, rules };
    variants.set(asWritten, variant).set(inFull, variant);
    return variant;
  }
  return summaries
    .filter((summary) => summary.game === game && counts(summary))
    .map((summary) => {
      const { seats, winners, players, scores, helped = false, reviewed } = summary;
      return {
        opponents: opponentsIn(summary),
        variant: variantOf(summary),
        won: winners.includes(seats[0]) ? 1 / winners.length : 0,
        even: 1 / players,
        score: (scores as number[])[seats[0]],
        helped,
        reviewed,
      };
    });
}
