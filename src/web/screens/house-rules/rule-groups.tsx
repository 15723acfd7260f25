import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { RULE_GROUPS } from '../../../core/house-rules.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { t } from '../../messages/rule-sets/index.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import type { ChosenRules } from './chosen-rules.ts';
import { wordsFor } from './describe.ts';
import { RuleField } from './rule-field.tsx';

export interface RuleGroupsProps {
  readonly game: GameId;
  /** Every rule, as its control shows it. */
  readonly shown: ChosenRules;
  /** Every rule of the standard game. */
  readonly usual: ChosenRules;
  /** The rules that differ from it. */
  readonly unusual: ChosenRules;
  onChange(key: string, value: unknown): void;
  onPutBack(key: string): void;
}

function Rule({ name, ...props }: RuleGroupsProps & { readonly name: string }): JSX.Element {
  const { game, shown, usual, unusual, onChange, onPutBack } = props;
  const box = useRef<HTMLDivElement>(null);
  const words = wordsFor(game, name);

  function putBack(): void {
    // The button is about to go, and the focus must not go with it.
    box.current?.focus();
    onPutBack(name);
  }

  return (
    <div ref={box} tabIndex={-1} class={classes('rule', name in unusual && 'unusual')}>
      <RuleField
        rule={findGame(game).houseRules[name]}
        words={words}
        value={shown[name]}
        usual={usual[name]}
        onChange={(value) => onChange(name, value)}
      />
      {name in unusual && (
        <div class="rule-usual">
          <p class="small muted">{t.inStandard(words.say(usual[name]))}</p>
          <Button kind="quiet" icon="undo" label={t.putBack(words.label)} onClick={putBack} />
        </div>
      )}
    </div>
  );
}

/** A control for each of the game's house rules, in groups that open one by one. */
export function RuleGroups(props: RuleGroupsProps): JSX.Element {
  const { houseRules } = findGame(props.game);
  const isFlag = (name: string): number => Number(houseRules[name].kind === 'flag');
  // Tick boxes come last in their group, together.
  const inOrder = Object.keys(houseRules).sort((a, b) => isFlag(a) - isFlag(b));
  return (
    <div class="rule-groups">
      {RULE_GROUPS.map((group) => {
        const names = inOrder.filter((name) => houseRules[name].group === group);
        const changed = names.filter((name) => name in props.unusual).length;
        return (
          names.length > 0 && (
            <details key={group} class="disclosure">
              <summary>
                {t.groups[group]} {changed > 0 && <small class="rule-count">{t.changed(changed)}</small>}
              </summary>
              <div class="stack rule-list">
                {names.map((name) => (
                  <Rule key={name} name={name} {...props} />
                ))}
              </div>
            </details>
          )
        );
      })}
    </div>
  );
}
