import type { GameId } from '../../../games/index.ts';
import { t } from '../../messages/rule-names/index.ts';
import { findRules, nearestPreset } from './chosen-rules.ts';
import { keptRules } from './kept-rules.ts';

/** The name that this browser keeps these rules under; or else "Quick", or "Quick, with changes". */
export function nameRules(game: GameId, players: number, rules: object): string {
  const kept = findRules(game, players, rules, keptRules(game).value.sets);
  if (kept?.name) return kept.name;
  const { id, changes } = nearestPreset(game, players, rules);
  return Object.keys(changes).length === 0 ? t.presets[id] : t.withChanges(t.presets[id]);
}
