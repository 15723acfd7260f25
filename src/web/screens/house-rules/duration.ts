import { Refused } from '../../../core/refusal.ts';
import type { GameId } from '../../../games/index.ts';
import { t } from '../../messages/rule-names/index.ts';
import { partsOf } from '../game-parts.ts';
import { tryRules } from './chosen-rules.ts';
import { minutesOf } from './minutes.ts';

/** "about 30 min", with `people` of the players human and the rest bots. Empty for rules that cannot be played. */
export function describeDuration(game: GameId, players: number, chosen: object, people: number): string {
  const rules = tryRules(game, players, chosen);
  if (rules instanceof Refused) return '';
  const minutes = minutesOf(partsOf(game).length(players, rules), players, people);
  if (minutes > 75) return t.aboutHours(Math.round(minutes / 30) / 2);
  return t.aboutMinutes(minutes < 4 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5));
}
