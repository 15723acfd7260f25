// Which cards a date has.
import { applyEntry, makeEntry } from '../core/entry.ts';
import type { FixedDeal } from '../core/fixed-deal.ts';
import type { State } from '../core/game.ts';
import { seededShuffler } from '../core/shuffler.ts';
import { findGame, type GameId } from '../games/index.ts';
import { CHOSEN } from './chosen.ts';
import { DAILY_GAMES } from './games.ts';

/** December 2026, in months since the year 0. */
const FIRST_MONTH = 2026 * 12 + 11;

export function startDaily(id: GameId): State {
  const game = findGame(id);
  const { players, rules } = DAILY_GAMES[id];
  return game.start(players, game.resolveRules(players, rules));
}

/** One of the deals that a day's is chosen from. `month` is a place in `CHOSEN`, and `day` counts from 1. */
export function candidateDeal(id: GameId, month: number, day: number, candidate: number): FixedDeal {
  const game = findGame(id);
  const state = startDaily(id);
  const shuffle = seededShuffler(game, `daily/${id}/${month}/${day}/${candidate}`);
  const entries: string[] = [];
  while (state.board.due !== null) {
    const entry = shuffle(state.board);
    applyEntry(game, state, entry);
    entries.push(makeEntry(game, entry));
  }
  return [entries];
}

/** For a date such as `2027-03-05`. After its last month the list starts again. */
export function dailyDeal(id: GameId, date: string): FixedDeal {
  const [year, monthOfYear, day] = date.split('-').map(Number);
  const { length } = CHOSEN[id];
  const month = (((year * 12 + monthOfYear - 1 - FIRST_MONTH) % length) + length) % length;
  return candidateDeal(id, month, day, Number.parseInt(CHOSEN[id][month][day - 1], 36));
}
