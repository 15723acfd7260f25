// Adds finished games up. A tally holds nothing but what its games give, so it can always be made again from them.
import { GAME_IDS, type GameId } from '../games/index.ts';
import { type Family, memberBehind } from './family.ts';
import { type ChartPoint, FAMILY_LIMITS, type FinishedGame, type PlayerResult, type Standing } from './protocol.ts';
import { leadersWith } from './results.ts';

/** Wins are counted in parts that any number of winners up to ten divides, so that shares add up exactly. */
const PARTS_OF_A_WIN = 2520;

type Counts = Record<'played' | 'streak' | 'bestStreak' | 'withStandIn' | 'withBots' | 'endedEarly', number>;

interface Totals extends Counts {
  winParts: number;
  score: number;
  penniesWon: number | null;
  penniesLost: number | null;
  against: Record<string, { ahead: number; behind: number; level: number }>;
  /** The chart has a point for each `chartStep` games, and then `lastPlayedAt`. */
  chart: ChartPoint[];
  chartStep: number;
  lastPlayedAt: number;
}

/** By game and member. Its size does not grow with the number of games. */
export type Tally = Partial<Record<GameId, Record<string, Totals>>>;

const noTotals = (): Totals => ({
  played: 0,
  streak: 0,
  bestStreak: 0,
  withStandIn: 0,
  withBots: 0,
  endedEarly: 0,
  winParts: 0,
  score: 0,
  penniesWon: null,
  penniesLost: null,
  against: {},
  chart: [],
  chartStep: 1,
  lastPlayedAt: 0,
});

const latestPoint = ({ lastPlayedAt, played, winParts, penniesWon, penniesLost }: Totals): ChartPoint => ({
  at: lastPlayedAt,
  played,
  won: winParts / PARTS_OF_A_WIN,
  pennies: (penniesWon ?? 0) - (penniesLost ?? 0),
});

function plot(totals: Totals): void {
  if (totals.played % totals.chartStep === 0) totals.chart.push(latestPoint(totals));
  if (totals.chart.length < FAMILY_LIMITS.chartPoints) return;
  totals.chartStep *= 2;
  totals.chart = totals.chart.filter(({ played }) => played % totals.chartStep === 0);
}

function countSeat(totals: Totals, game: FinishedGame, seat: PlayerResult): void {
  const won = game.winners.includes(game.seats.indexOf(seat));
  totals.played++;
  totals.winParts += won ? PARTS_OF_A_WIN / game.winners.length : 0;
  totals.score += seat.score;
  if (seat.pennies !== undefined) {
    totals.penniesWon = (totals.penniesWon ?? 0) + Math.max(0, seat.pennies);
    totals.penniesLost = (totals.penniesLost ?? 0) + Math.max(0, -seat.pennies);
  }
  totals.streak = won ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  totals.withStandIn += Number(seat.standIn);
  totals.withBots += Number(game.seats.some(({ bot }) => bot !== null));
  totals.endedEarly += Number(game.endedEarly);
  totals.lastPlayedAt = game.endedAt;
  plot(totals);
}

/** Kept by game, since asking the engine takes longer than all the rest of counting. */
const directions = new Map<GameId, number>();

/** 1 where the highest score wins, and -1 where the lowest does. */
function directionOf(game: FinishedGame): number {
  const rising = game.seats.map((_, seat) => seat);
  const direction = directions.get(game.game) ?? (leadersWith(game, rising).includes(0) ? -1 : 1);
  directions.set(game.game, direction);
  return direction;
}

/** Games must come in the order that they ended, `withMerges`. Someone who had two seats counts by the better one. */
export function countGame(tally: Tally, game: FinishedGame): void {
  if (game.struck) return;
  const direction = directionOf(game);
  const worstFirst = [...game.seats].sort((a, b) => direction * (a.score - b.score));
  const seats = new Map(worstFirst.flatMap((seat) => (seat.member === null ? [] : [[seat.member, seat]])));
  tally[game.game] ??= {};
  const members = tally[game.game] as Record<string, Totals>;
  for (const [member, seat] of seats) {
    members[member] ??= noTotals();
    const totals = members[member];
    countSeat(totals, game, seat);
    for (const [other, { score }] of seats) {
      if (other === member) continue;
      const lead = direction * (seat.score - score);
      totals.against[other] ??= { ahead: 0, behind: 0, level: 0 };
      totals.against[other][lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level']++;
    }
  }
}

function standingOf(game: GameId, member: string, name: string, totals: Totals): Standing {
  const { winParts, score, against, chart, chartStep, lastPlayedAt: _, ...counts } = totals;
  return {
    game,
    member,
    name,
    ...counts,
    won: winParts / PARTS_OF_A_WIN,
    averageScore: score / counts.played,
    headToHead: Object.entries(against).map(([other, record]) => ({ member: other, ...record })),
    chart: counts.played % chartStep === 0 ? chart : [...chart, latestPoint(totals)],
  };
}

export const standingsOf = (family: Family, tally: Tally): Standing[] =>
  GAME_IDS.flatMap((game) =>
    Object.entries(tally[game] ?? {})
      .map(([member, totals]) => standingOf(game, member, memberBehind(family, member)?.name ?? '', totals))
      .sort((a, b) => b.won - a.won || a.played - b.played),
  );
