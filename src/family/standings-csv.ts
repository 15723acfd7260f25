import { writeCsv } from '../pad/csv.ts';
import type { Standing } from './protocol.ts';

const COLUMNS = [
  'game',
  'name',
  'played',
  'won',
  'averageScore',
  'penniesWon',
  'penniesLost',
  'streak',
  'bestStreak',
  'withBots',
  'withStandIn',
  'endedEarly',
] as const satisfies (keyof Standing)[];

export type StandingsColumn = (typeof COLUMNS)[number];

/** A row for each member in each game. */
export function standingsCsv(
  standings: readonly Readonly<Record<StandingsColumn, string | number | null>>[],
  label: (column: StandingsColumn) => string,
  separator: string,
): string {
  const rows = standings.map((standing) =>
    COLUMNS.map((column) => standing[column] ?? '').map((cell) =>
      typeof cell === 'number' ? Math.round(cell * 100) / 100 : cell,
    ),
  );
  return writeCsv([COLUMNS.map(label), ...rows], separator);
}
