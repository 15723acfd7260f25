// The parts that setting up a game on this device and a table online have in common.
import type { JSX } from 'preact';
import { BOT_LEVELS, type BotLevel } from '../../../bots/levels.ts';
import { findGame, GAME_IDS, type GameId } from '../../../games/index.ts';
import { LIMITS, PACES, type Pace } from '../../../room/protocol.ts';
import { t } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Choices, range } from '../../ui/controls/choices.tsx';
import './set-up.css';

interface FieldProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export const GameField = (props: FieldProps<GameId>): JSX.Element => (
  <Choices legend={t.game} options={GAME_IDS} show={(id) => shell.games[id]} {...props} />
);

export function PlayersField({ game, ...props }: FieldProps<number> & { readonly game: GameId }): JSX.Element {
  const { min, max } = findGame(game).players;
  return <Choices legend={t.players} options={range(min, max)} show={String} {...props} />;
}

export const LevelField = (props: FieldProps<BotLevel>): JSX.Element => (
  <Choices
    legend={t.level}
    options={BOT_LEVELS}
    show={(level) => t.levels[level]}
    help={t.aboutLevels[props.value]}
    {...props}
  />
);

export const PaceField = (props: FieldProps<Pace> & { readonly legend: string }): JSX.Element => (
  <Choices options={PACES} show={(pace) => t.paces[pace]} {...props} />
);

export interface NameFieldProps extends FieldProps<string> {
  readonly label: string;
  readonly placeholder?: string;
  readonly required?: boolean;
  readonly autocomplete?: 'off';
}

export function NameField({ label, onChange, ...input }: NameFieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        maxLength={LIMITS.nameLength}
        autocomplete={input.required ? 'nickname' : 'off'}
        autocapitalize="words"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}
