import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refused } from '../../../../core/refusal.ts';
import { findGame, type GameId } from '../../../../games/index.ts';
import { DAY_SECONDS, type Settings } from '../../../../room/protocol.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Check } from '../../../ui/controls/check.tsx';
import { Choices } from '../../../ui/controls/choices.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { type ChosenRules, tryRules } from '../../house-rules/chosen-rules.ts';
import { RulesForm } from '../../house-rules/rules-form.tsx';
import { GameField, PaceField, PlayersField } from '../../set-up/fields.tsx';
import { describeLength } from '../over-days/length.ts';
import { LengthNote, WhenField } from '../over-days/when-field.tsx';
import type { RequestState } from '../use-request.tsx';
import { showSeconds } from './table-terms.tsx';

const OFFER_SECONDS = [5, 10, 20, 60, null];
const TURN_SECONDS = [null, 30, 60, 300];
const TURN_SECONDS_OVER_DAYS = [0.5, 1, 3, 7].map((days) => days * DAY_SECONDS);

/** A table made through the API can have a time that the page does not offer. */
const including = (options: (number | null)[], value: number | null): (number | null)[] => [
  ...new Set([...options, value]),
];

export interface TableSetUp {
  readonly game: GameId;
  readonly players: number;
  readonly rules: ChosenRules;
  readonly settings: Settings;
}

export interface TableDialogProps {
  readonly title: string;
  /** The button that goes ahead. */
  readonly action: string;
  /** What the form starts with. */
  readonly table: Omit<TableSetUp, 'rules'>;
  readonly rulesByGame: Partial<Record<GameId, object>>;
  /** Once the game has started, only the pace, clocks and hints can change. */
  readonly started?: boolean;
  readonly bots?: number;
  readonly request: RequestState;
  readonly onSubmit: (setUp: TableSetUp, rulesByGame: TableDialogProps['rulesByGame']) => Promise<unknown>;
  readonly onClose: () => void;
}

/** The form for an online table's game, house rules, pace and clocks. */
export function TableDialog(props: TableDialogProps): JSX.Element {
  const { title, action, table, started, bots = 0, onSubmit, onClose } = props;
  const { run, note, clear } = props.request;
  const [game, setGame] = useState(table.game);
  // Both are kept while another game is chosen, though it may allow other numbers of players.
  const [wanted, setPlayers] = useState(table.players);
  const [byGame, setByGame] = useState(props.rulesByGame);
  const { min, max } = findGame(game).players;
  const players = Math.min(max, Math.max(min, wanted));
  const rules = (byGame[game] ?? {}) as ChosenRules;
  const form = useRef<HTMLFormElement>(null);
  const [settings, setSettings] = useState(table.settings);
  const change = (changed: Partial<Settings>): void => setSettings({ ...settings, ...changed });
  const { overDays } = settings;
  const planned = { game, players, rules, people: Math.max(1, players - bots), overDays };
  const chooseRules = (chosen: ChosenRules): void => setByGame({ ...byGame, [game]: chosen });
  const clocks = overDays ? TURN_SECONDS_OVER_DAYS : TURN_SECONDS;
  const playable = !(tryRules(game, players, rules) instanceof Refused);

  async function save(): Promise<void> {
    await onSubmit({ game, players, rules, settings }, byGame);
    onClose();
  }

  const actions = (
    <>
      {note}
      <Button onClick={onClose}>{shell.cancel}</Button>
      <Button
        kind="primary"
        aria-disabled={!playable}
        onClick={() => playable && form.current?.reportValidity() && run(save)}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions} class="change-dialog">
      <form class="stack" ref={form} onChange={clear} onSubmit={(event) => event.preventDefault()}>
        <WhenField
          value={overDays}
          onChange={(chosen) => change({ overDays: chosen, turnSeconds: chosen ? DAY_SECONDS : null })}
        />
        {!started && (
          <>
            <GameField value={game} onChange={setGame} />
            <PlayersField game={game} value={players} onChange={setPlayers} />
            <LengthNote table={planned} onShorten={chooseRules} />
            <RulesForm
              game={game}
              players={players}
              rules={rules}
              onChange={chooseRules}
              caption={(chosen) => describeLength({ ...planned, rules: chosen })}
            />
          </>
        )}
        <PaceField legend={setUp.pace} value={settings.pace} onChange={(pace) => change({ pace })} />
        {findGame(game).offers && !overDays && (
          <Choices
            legend={setUp.offerClock}
            options={including(OFFER_SECONDS, table.settings.offerSeconds)}
            value={settings.offerSeconds}
            show={showSeconds}
            onChange={(offerSeconds) => change({ offerSeconds })}
            help={settings.pace === 'slow' ? setUp.offerClockSlow : setUp.offerClockHelp}
          />
        )}
        <Choices
          legend={setUp.turnClock}
          options={!overDays === !table.settings.overDays ? including(clocks, table.settings.turnSeconds) : clocks}
          value={settings.turnSeconds}
          show={showSeconds}
          onChange={(turnSeconds) => change({ turnSeconds })}
          help={setUp.turnClockHelp}
        />
        <Check label={setUp.hints} checked={settings.hints} onChange={(hints) => change({ hints })} />
      </form>
    </Dialog>
  );
}
