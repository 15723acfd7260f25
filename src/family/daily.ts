// The daily results that members choose to show each other. Each function throws `Refused`.
import { Refused } from '../core/refusal.ts';
import { dailyDeal } from '../daily/deal.ts';
import type { DailyResult, Outcome } from '../daily/result.ts';
import { replayRound } from '../daily/round.ts';
import { GAME_IDS } from '../games/index.ts';
import { currentMembers, type Family, refuse, type StoredMember } from './family.ts';
import { DAILY_DAYS_KEPT, type SharedResult } from './protocol.ts';

const sameDay = (a: DailyResult, b: DailyResult): boolean => a.game === b.game && a.date === b.date;

const sameOutcome = (a: Outcome, b: Outcome): boolean =>
  a.score === b.score && a.cardsLeft === b.cardsLeft && a.place === b.place;

/** The latest days of each game, newest first. Of two results for one day, the earlier in the list stands. */
export const latestResults = (results: readonly DailyResult[]): DailyResult[] =>
  GAME_IDS.flatMap((game) =>
    results
      .filter((result) => result.game === game)
      .toSorted((a, b) => Number(a.date < b.date) - Number(a.date > b.date))
      .filter((result, at, sorted) => result.date !== sorted[at - 1]?.date)
      .slice(0, DAILY_DAYS_KEPT),
  );

export function shareDaily(member: StoredMember, on: boolean): void {
  member.daily = on ? (member.daily ?? []) : undefined;
}

function outcomeFrom({ game, date }: DailyResult, moves: readonly string[]): Outcome {
  try {
    return replayRound(game, dailyDeal(game, date), moves).outcome;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return refuse('bad-result', `Those moves are not a round of that day's deal. ${error.message}`);
  }
}

/** It checks that the moves give the result, and not who made them or at which try. The moves are not kept. */
export function addDailyResult(member: StoredMember, { moves, ...result }: DailyResult & { moves: string[] }): void {
  if (!member.daily) refuse('not-sharing', 'Choose to share your daily results first');
  const outcome = outcomeFrom(result, moves);
  if (!sameOutcome(outcome, result)) refuse('bad-result', `Those moves give ${JSON.stringify(outcome)}`, outcome);
  if (member.daily.some((sent) => sameDay(sent, result) && !sameOutcome(sent, result))) {
    refuse('already-sent', 'You have sent another result for that day, which stands');
  }
  member.daily = latestResults([...member.daily, result]);
}

/** Null for a reader who does not share their own. */
export function sharedResults(family: Family, reader: string): SharedResult[] | null {
  const members = currentMembers(family);
  if (!members.find(({ id }) => id === reader)?.daily) return null;
  return members.flatMap(({ id, daily = [] }) => daily.map((result) => ({ member: id, ...result })));
}
