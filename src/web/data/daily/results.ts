// The first tries that this browser has finished. A component that reads one is drawn again when it changes, in any tab.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Comparison } from '../../../daily/compare.ts';
import { DAILY_RESULT, type DailyResult, OUTCOME } from '../../../daily/result.ts';
import type { GameId } from '../../../games/index.ts';
import { type Format, load, loadAll, save, watch } from '../storage.ts';
import { streaksIn, today } from './dates.ts';

export const DAILY_RESULTS = 'daily/';

/** For each game. Earlier results keep only their figures, so that years of play do not fill the browser's storage. */
export const KEPT_WITH_MOVES = 180;

export interface KeptResult extends DailyResult {
  /** Every seat's, as log entries. Empty once they have made way for later results. */
  readonly moves: readonly string[];
  /** Left out until it has been worked out. */
  readonly expert?: Comparison;
}

export type Day = Pick<DailyResult, 'game' | 'date'>;

const moves = v.array(v.string());
const SHAPE = v.object({
  ...DAILY_RESULT.entries,
  moves,
  expert: v.optional(
    v.object({
      bots: v.number(),
      outcome: OUTCOME,
      moves,
      choices: v.number(),
      partings: v.array(v.object({ index: v.number(), move: v.string(), expert: v.string() })),
    }),
  ),
});

export const KEPT_RESULT: Format<KeptResult> = { version: 1, read: (data) => v.parse(SHAPE, data) };

const keyOf = ({ game, date }: Day): string => `${DAILY_RESULTS}${game}/${date}`;

const changes = signal({});
function changed(): void {
  changes.value = {};
}
watch(DAILY_RESULTS, changed);

export function resultOf(day: Day): KeptResult | undefined {
  void changes.value;
  return load(keyOf(day), KEPT_RESULT);
}

/** The latest first. */
export function resultsOf(game: GameId): KeptResult[] {
  void changes.value;
  return loadAll(`${DAILY_RESULTS}${game}/`, KEPT_RESULT).sort((a, b) => (a.date < b.date ? 1 : -1));
}

export function streaksOf(game: GameId): { current: number; best: number } {
  const dates = resultsOf(game).map(({ date }) => date);
  return streaksIn(dates, today.value);
}

/** A day's first result stands. */
export function keepResult(result: KeptResult): void {
  if (resultOf(result)) return;
  save(keyOf(result), KEPT_RESULT, result);
  for (const { expert, ...old } of resultsOf(result.game).slice(KEPT_WITH_MOVES)) {
    if (old.moves.length > 0)
      save(keyOf(old), KEPT_RESULT, { ...old, moves: [], expert: expert && { ...expert, moves: [] } });
  }
  changed();
}

export function keepComparison(result: KeptResult, expert: Comparison): void {
  save(keyOf(result), KEPT_RESULT, { ...result, expert });
  changed();
}
