import type { Standing } from '../../../../family/protocol.ts';

/** There are this many colours. */
const MOST_LINES = 8;

export interface WinsChart {
  readonly names: string[];
  /** Everyone's wins: none at first, and then after each time at which any of them has a point. */
  readonly rows: number[][];
  readonly winners: number[];
  readonly times: number[];
}

/** The leading members' wins as they mounted up. `standings` are of one game, with the most wins first. */
export function winsChart(standings: readonly Standing[]): WinsChart {
  const shown = standings.slice(0, MOST_LINES);
  const times = [...new Set(shown.flatMap(({ chart }) => chart.map(({ at }) => at)))].sort((a, b) => a - b);
  const winsAt = (time: number): number[] =>
    shown.map(({ chart }) => Math.max(0, ...chart.filter(({ at }) => at <= time).map(({ won }) => won)));
  return {
    names: shown.map(({ name }) => name),
    rows: [shown.map(() => 0), ...times.map(winsAt)],
    winners: shown.flatMap(({ won }, place) => (won > 0 && won === shown[0].won ? place : [])),
    times,
  };
}
