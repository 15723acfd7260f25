import { eachSeat } from '../../../core/game.ts';
import { Refused } from '../../../core/refusal.ts';
import { dailyDeal } from '../../../daily/deal.ts';
import { DAILY_SEAT } from '../../../daily/games.ts';
import { replayRound } from '../../../daily/round.ts';
import { openRecord } from '../../../games/open-record.ts';
import { botName } from '../../../room/names.ts';
import type { Day } from '../../data/daily/results.ts';
import { Timeline } from '../replay/timeline.ts';

/** The round that these moves make of a day's deal, with `name` in the player's seat. Null if they make none. */
export function roundOf({ game, date }: Day, moves: readonly string[], name: string): Timeline | null {
  try {
    const { record } = replayRound(game, dailyDeal(game, date), moves);
    const names = eachSeat(record.players, '');
    for (const seat of names.keys()) names[seat] = seat === DAILY_SEAT ? name : botName(names);
    return new Timeline(openRecord({ ...record, names }));
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}
