import type { JSX } from 'preact';
import type { GameId, GameRules } from '../../../games/index.ts';
import { t } from '../../messages/house-rules/index.ts';
import { differences } from './chosen-rules.ts';
import { describeRules } from './describe.ts';
import { nameRules } from './name-rules.ts';
import '../../ui/controls/controls.css';
import './house-rules.css';

export interface RulesSummaryProps {
  readonly game: GameId;
  readonly players: number;
  readonly rules: GameRules;
}

export const Sentences = ({ game, rules }: { readonly game: GameId; readonly rules: object }): JSX.Element | false =>
  Object.keys(rules).length > 0 && (
    <ul class="rule-sentences">
      {describeRules(game, rules).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );

/** A table's house rules in plain words: the preset, what is unusual, and the rest on request. */
export function RulesSummary({ game, players, rules }: RulesSummaryProps): JSX.Element {
  const unusual = differences(game, players, rules);
  return (
    <div>
      <p>
        {t.houseRules}: <strong>{nameRules(game, players, rules)}</strong>
      </p>
      <Sentences game={game} rules={unusual} />
      <details class="disclosure">
        <summary>{t.allRules}</summary>
        <Sentences game={game} rules={rules} />
      </details>
    </div>
  );
}
