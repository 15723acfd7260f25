// How long a game takes when people play it at different times.
import { Refused } from '../../../../core/refusal.ts';
import type { GameId } from '../../../../games/index.ts';
import { t } from '../../../messages/over-days/index.ts';
import { partsOf } from '../../game-parts.ts';
import { type ChosenRules, tryRules } from '../../house-rules/chosen-rules.ts';
import { describeDuration } from '../../house-rules/duration.ts';
import { fitToRounds } from '../../house-rules/following-rules.ts';

/** The average wait for someone who looks in three times a day. */
const USUAL_WAIT_HOURS = 4;

/** A table as it is being set up. Bots take the seats that `people` leave, and keep nobody waiting. */
export interface PlannedTable {
  readonly game: GameId;
  readonly players: number;
  readonly rules: ChosenRules;
  readonly people: number;
  readonly overDays?: boolean;
}

/** The turns that one person must come back for. Null for rules that cannot be played. */
export function turnsEach({ game, players, rules }: PlannedTable): number | null {
  const whole = tryRules(game, players, rules);
  if (whole instanceof Refused) return null;
  const { rounds, turns } = partsOf(game).length(players, whole);
  return (rounds * turns) / players;
}

function describeWaits(waits: number, hours: number): string {
  const days = Math.max(1, Math.round((waits * hours) / 24));
  if (days < 14) return t.about.days(days);
  return days < 90 ? t.about.weeks(Math.round(days / 7)) : t.about.months(Math.round(days / 30));
}

/** "about 9 days" over days, and otherwise "about 30 min". Empty for rules that cannot be played. */
export function describeLength(table: PlannedTable): string {
  const { game, players, rules, people, overDays } = table;
  if (!overDays) return describeDuration(game, players, rules, people);
  const turns = turnsEach(table);
  return turns === null ? '' : describeWaits(turns * people, USUAL_WAIT_HOURS);
}

/** The estimate with what it assumes. */
export function explainLength(table: PlannedTable): string {
  const turns = turnsEach(table);
  if (turns === null) return '';
  return t.estimate(
    Math.round(turns),
    USUAL_WAIT_HOURS,
    describeLength(table),
    describeWaits(turns * table.people, 24),
  );
}

/** The same house rules in a short game, if that can be played and saves a third of the time. */
export function shortGameFor(table: PlannedTable): ChosenRules | null {
  const rules = fitToRounds(table.game, { ...table.rules, ...partsOf(table.game).shortGame });
  const [short, chosen] = [turnsEach({ ...table, rules }), turnsEach(table)];
  return short !== null && chosen !== null && short < (2 / 3) * chosen ? rules : null;
}
