import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refused } from '../../core/refusal.ts';
import { findGame, type GameId } from '../../games/index.ts';
import { Choices } from '../controls/choices.tsx';
import { t } from '../messages/house-rules/index.ts';
import { type ChosenRules, differences, presetOf, presetsOf, tryRules } from './chosen-rules.ts';
import { describeRules, explainSetUp, wordsFor } from './describe.ts';
import { RuleField } from './rule-field.tsx';
import './house-rules.css';

export interface RulesFormProps {
  readonly game: GameId;
  readonly players: number;
  /** Only what was chosen: `{}` is the standard game. They may be unplayable; the form says why, and `tryRules` tells. */
  readonly rules: ChosenRules;
  readonly onChange: (rules: ChosenRules) => void;
  /** A second line for each preset, such as how long it takes. */
  readonly caption?: (rules: ChosenRules) => string;
}

const OWN = 'own';

/** Presets first, and behind them a control for each of the game's house rules. */
export function RulesForm({ game, players, rules, onChange, caption }: RulesFormProps): JSX.Element {
  const { houseRules, players: counts, resolveRules } = findGame(game);
  const [open, setOpen] = useState(false);
  const presets = presetsOf(game);
  const preset = presetOf(game, players, rules) ?? OWN;
  const whole = tryRules(game, players, rules);
  const usual = resolveRules(Math.min(counts.max, Math.max(counts.min, players)), {}) as ChosenRules;
  // While the rules are unplayable, the controls show what they last came to.
  const lastPlayable = useRef({ game, rules: usual });
  if (!(whole instanceof Refused)) lastPlayable.current = { game, rules: { ...whole } };
  const playable = lastPlayable.current.game === game ? lastPlayable.current.rules : usual;
  const shown = whole instanceof Refused ? { ...playable, ...rules } : playable;

  function change(key: string, value: unknown): void {
    const changed = { ...rules, [key]: value };
    if (houseRules[key].kind === 'counts-by-round') {
      // A list with a number for each round goes back to following the rounds, when there are more or fewer.
      for (const [other, list] of Object.entries(rules)) {
        const byRound = houseRules[other].kind === 'count-by-round';
        if (byRound && (list as unknown[]).length !== (value as unknown[]).length) delete changed[other];
      }
    }
    onChange(differences(game, players, changed));
  }

  return (
    <div class="stack rules-form">
      <Choices
        legend={t.houseRules}
        options={[...presets.map(({ id }) => id), ...(preset === OWN ? [OWN] : [])]}
        value={preset}
        show={(id) => {
          const given = presets.find((each) => each.id === id)?.rules ?? rules;
          return [id === OWN ? t.ownRules : t.presets[id], caption && <small>{caption(given)}</small>];
        }}
        onChange={(id) => onChange(presets.find((each) => each.id === id)?.rules ?? rules)}
        help={whole instanceof Refused ? '' : describeRules(game, differences(game, players, rules)).join(' ')}
      />
      <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t.change}</summary>
        <div class="stack">
          {open &&
            Object.entries(houseRules).map(([key, rule]) => (
              <RuleField
                key={`${game} ${key}`}
                rule={rule}
                words={wordsFor(game, key)}
                value={shown[key]}
                usual={usual[key]}
                onChange={(value) => change(key, value)}
              />
            ))}
        </div>
      </details>
      {whole instanceof Refused && (
        <p class="note error rules-fault" role="alert">
          {explainSetUp(game, whole)}
        </p>
      )}
    </div>
  );
}
