import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refused } from '../../../core/refusal.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { t } from '../../messages/house-rules/index.ts';
import { NotLoaded } from '../../table/not-loaded.tsx';
import { Choices } from '../../ui/controls/choices.tsx';
import { keepEnterFromSubmitting } from '../../ui/controls/enter.ts';
import { fetched } from '../../ui/fetched.ts';
import { type ChosenRules, differences, same, tryRules } from './chosen-rules.ts';
import { describeRules, explainSetUp } from './describe.ts';
import { describeDuration } from './duration.ts';
import { fitToRounds, rulesThatFollowed, withoutRule } from './following-rules.ts';
import { Sentences } from './rules-summary.tsx';
import { SetActions } from './set-actions.tsx';
import { type RuleSet, useRuleSets } from './use-rule-sets.ts';
import './house-rules.css';

const ruleGroups = fetched(async () => (await import('./rule-groups.tsx')).RuleGroups);

export interface RulesFormProps {
  readonly game: GameId;
  readonly players: number;
  /** Only what was chosen: `{}` is the standard game. They may be unplayable; the form says why, and `tryRules` tells. */
  readonly rules: ChosenRules;
  readonly onChange: (rules: ChosenRules) => void;
  /** How long a game takes. Without it, every seat is taken for a person's. */
  readonly caption?: (rules: ChosenRules) => string;
  /** What a link called these rules. */
  readonly givenName?: string;
}

/** Rules that can be played, in full, with what they were worked out from. */
interface Playable {
  readonly players: number;
  readonly rules: ChosenRules;
  readonly whole: ChosenRules;
}

function GameRulesForm({ game, players, rules, onChange, caption, givenName }: RulesFormProps): JSX.Element {
  const { players: counts, resolveRules } = findGame(game);
  const [open, setOpen] = useState(false);
  const sets = useRuleSets(game, players, rules);
  const whole = tryRules(game, players, rules);
  const usual = resolveRules(Math.min(counts.max, Math.max(counts.min, players)), {}) as ChosenRules;

  const last = useRef<Playable | null>(null);
  const followed = useRef<ChosenRules>({});
  const edited = useRef<ChosenRules>({});
  if (!(whole instanceof Refused) && !same([players, rules], [last.current?.players, last.current?.rules])) {
    const before = last.current?.whole;
    followed.current = before ? rulesThatFollowed(before, { ...whole }, { ...edited.current, ...rules }) : {};
    last.current = { players, rules, whole: { ...whole } };
    edited.current = {};
  }
  // While the rules are unplayable, the controls show what they last came to.
  const shown = fitToRounds(game, { ...usual, ...last.current?.whole, ...(whole instanceof Refused && rules) });

  const unusual =
    whole instanceof Refused
      ? Object.fromEntries(Object.entries(rules).filter(([key, value]) => !same(value, usual[key])))
      : differences(game, players, rules);
  const setOf = (id: string): RuleSet => sets.all.find((set) => set.id === id) as RuleSet;
  const lengthOf = caption ?? ((chosen: ChosenRules) => describeDuration(game, players, chosen, players));

  function choose(id: string, chosen = setOf(id).rules): void {
    sets.pick(id);
    last.current = null;
    followed.current = {};
    onChange(chosen);
  }

  function edit(key: string, chosen: ChosenRules): void {
    edited.current = { ...rules, [key]: chosen[key] };
    onChange(sets.keepEdit(chosen));
  }

  const Groups = open ? ruleGroups() : undefined;
  const alsoChanged = describeRules(game, followed.current).join(' ');
  const news = [alsoChanged && t.changedToo(alsoChanged), open && t.takes(lengthOf(rules))].filter(Boolean).join(' ');
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the fields within
    <div class="stack rules-form" onKeyDown={keepEnterFromSubmitting}>
      <Choices
        legend={t.houseRules}
        options={sets.all.map(({ id }) => id)}
        value={sets.chosen.id}
        show={(id) => (id === 'given' && id === sets.chosen.id && givenName) || setOf(id).name}
        caption={(id) => lengthOf(setOf(id).rules)}
        onChange={choose}
      />
      <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t.change}</summary>
        {Groups === null && <NotLoaded />}
        {Groups && (
          <Groups
            game={game}
            shown={shown}
            usual={usual}
            unusual={unusual}
            onChange={(key, value) => edit(key, fitToRounds(game, { ...rules, [key]: value }))}
            onPutBack={(key) => edit(key, withoutRule(game, rules, key, usual))}
          />
        )}
      </details>
      {/* Below the controls, so that they stay under the finger as the list grows. */}
      <Sentences game={game} rules={whole instanceof Refused ? {} : unusual} />
      <SetActions game={game} players={players} sets={sets} givenName={givenName} onChoose={choose} />
      {whole instanceof Refused && (
        <p class="note error rules-note" role="alert">
          {explainSetUp(game, whole)}
        </p>
      )}
      <div class="rules-note" role="status">
        {news && !(whole instanceof Refused) && <p class="note small">{news}</p>}
      </div>
    </div>
  );
}

/** Presets and kept sets first, and behind them a control for each of the game's house rules. */
export const RulesForm = (props: RulesFormProps): JSX.Element => <GameRulesForm key={props.game} {...props} />;
