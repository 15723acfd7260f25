import type { JSX } from 'preact';
import type { GameId, GameRules } from '../../../games/index.ts';
import { t } from '../../messages/rules/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { partsOf } from '../game-parts.ts';
import { differences } from '../house-rules/chosen-rules.ts';
import { describeRules } from '../house-rules/describe.ts';
import './rules.css';
import './rules-print.css';

export interface RulesTextProps {
  readonly game: GameId;
  readonly players: number;
  readonly rules: GameRules;
}

/**
 * A game's rules with pictures, as this table plays them. Its headings start at h2; it suits a page or a dialog.
 * Wait for the game's `rulesPage` first.
 */
export function RulesText({ game, players, rules }: RulesTextProps): JSX.Element {
  const unusual = differences(game, players, rules);
  const sentences = describeRules(game, unusual);
  const changed = (...names: string[]): boolean => names.some((name) => name in unusual);
  const Text = partsOf(game).rulesPage();
  if (!Text) return <NotLoaded />;
  return (
    <div class="rules rules-printed" style={{ '--print-size': `${partsOf(game).printSize(rules)}pt` }}>
      {sentences.length > 0 && (
        <p class="ruling house rules-screen-only">
          <strong class="ruling-mark">{t.atThisTable}</strong> {sentences.join(' ')}
        </p>
      )}
      <Text players={players} rules={rules} changed={changed} />
      <p class="small muted rules-screen-only">{t.aboutRulings}</p>
    </div>
  );
}
