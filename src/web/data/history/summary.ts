import type { Review } from '../../../bots/review.ts';
import type { Ledger } from '../../../core/board.ts';
import { type GameRecord, replay } from '../../../core/record.ts';
import { Refused } from '../../../core/refusal.ts';
import { findGame } from '../../../games/index.ts';
import type { FinishedGame } from '../finished-games.ts';

/** What lists and statistics need of a finished game, so that they never read its log. */
export interface GameSummary
  extends Omit<FinishedGame, 'record'>,
    Pick<GameRecord, 'game' | 'players' | 'rules' | 'names'> {
  readonly endedEarly: boolean;
  /** Null if the record cannot be replayed. */
  readonly scores: readonly number[] | null;
  /** From the review of the one seat that was played here. */
  readonly reviewed?: Pick<Review, 'unit' | 'decisions' | 'loss'>;
}

function ledgerOf(record: GameRecord): Ledger<unknown> | null {
  try {
    return replay(findGame(record.game), record).board;
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

export function summarise({ record, ...rest }: FinishedGame): GameSummary {
  const { game, players, rules, names } = record;
  const ledger = ledgerOf(record);
  // Only games that have ended are kept, whether or not their records say how.
  return { ...rest, game, players, rules, names, endedEarly: ledger?.over === false, scores: ledger?.scores ?? null };
}

export function withReview(summary: GameSummary, seat: number, { unit, decisions, loss }: Review): GameSummary {
  const isOwn = summary.seats.length === 1 && summary.seats[0] === seat;
  return isOwn ? { ...summary, reviewed: { unit, decisions, loss } } : summary;
}

/** Whether one person played here, and no other is known to have played. */
export const isSolo = ({ seats, bots = [] }: GameSummary): boolean =>
  seats.length === 1 && bots.every((bot, seat) => bot !== null || seat === seats[0]);
