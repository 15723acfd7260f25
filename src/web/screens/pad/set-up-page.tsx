import type { JSX } from 'preact';
import { Refused } from '../../../core/refusal.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { record } from '../../../pad/history.ts';
import type { PadGame } from '../../../pad/pad-game.ts';
import { withNoHistory } from '../../../pad/saved-pad.ts';
import { distinctNames, fitName } from '../../../room/names.ts';
import { randomHex } from '../../data/random.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/pad/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, range } from '../../ui/controls/choices.tsx';
import { tryRules } from '../house-rules/chosen-rules.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { Page } from '../page.tsx';
import { gamePad, scorePad } from './game-pads.ts';
import { NameFields } from './name-fields.tsx';
import { changePad, newPadId, saveVersion } from './pad-store.ts';
import { SeatChoices } from './seat-choices.tsx';
import { forgetForm, type Roster, useForm } from './set-up-form.ts';

/** Enter in a box goes on to the next field. It would otherwise start the game half set up. */
function goOnAtEnter(event: KeyboardEvent): void {
  const box = event.target;
  if (event.key !== 'Enter' || event.isComposing || !(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = [
    ...(box.form?.querySelectorAll<HTMLElement>(
      'input:enabled:not([type=radio]), select, input:checked, [type=submit]',
    ) ?? []),
  ];
  fields
    .slice(fields.indexOf(box) + 1)
    .find((field) => field.offsetParent)
    ?.focus();
}

interface SetUpProps {
  readonly game: GameId;
  readonly editing?: PadGame;
  readonly roster?: Roster;
}

export function SetUpPage({ game, editing, roster }: SetUpProps): JSX.Element {
  const { key, form, resumed, edit, discard } = useForm(game, editing, roster);
  const { min, max } = findGame(game).players;
  const parts = gamePad(game);
  const seats = range(0, form.players - 1);
  const chosen = seats.map((seat) => roster?.members.find(({ id }) => id === form.members?.[seat]));
  const members = editing?.family?.members ?? chosen.map((member) => member?.id ?? null);
  const typed = seats.map((seat) => chosen[seat]?.name ?? fitName(form.typed[seat]));
  const names = distinctNames(typed, (seat) => setUp.player(seat + 1));
  const firstDealer = form.dealer < form.players ? form.dealer : 0;
  const tried = tryRules(game, form.players, form.chosen);
  const rules = tried instanceof Refused ? null : tried;

  function submit(event: Event): void {
    event.preventDefault();
    if (!rules) return;
    const id = editing?.id ?? newPadId();
    const given = { game, names, rules, firstDealer };
    if (editing) changePad(id, (latest) => record(latest, { kind: 'setUp' }, (pad) => ({ ...pad, ...given })));
    else {
      const family = roster && {
        tag: roster.tag,
        name: roster.name,
        key: randomHex(16),
        members,
        edits: {},
        endedAt: null,
      };
      saveVersion(withNoHistory({ id, started: new Date().toISOString(), ...given, entries: [], drafts: [], family }));
    }
    forgetForm(key);
    navigate(`#/pad/game/${id}`, { replace: true });
  }

  return (
    <Page
      title={editing ? t.namesAndRules : t.newPad(shell.games[game])}
      back={editing ? `#/pad/game/${editing.id}` : (roster?.address ?? '#/pad')}
    >
      <form class="stack pad-screen-only" onSubmit={submit} onKeyDown={goOnAtEnter}>
        {editing && resumed && (
          <div class="note pad-aside">
            <p>{t.notSavedYet}</p>
            <Button size="small" onClick={discard}>
              {t.discard}
            </Button>
          </div>
        )}
        {!editing && (
          <Choices
            legend={setUp.players}
            options={range(min, max)}
            value={form.players}
            show={String}
            onChange={(players) => edit({ players })}
          />
        )}
        <NameFields form={form} names={typed} members={members} roster={roster} onChange={edit} />
        <SeatChoices
          legend={t.firstDealer}
          names={names}
          seat={firstDealer}
          onChange={(dealer) => edit({ dealer })}
          help={parts.dealerHelp?.()}
        />
        <RulesForm game={game} players={form.players} rules={form.chosen} onChange={(chosen) => edit({ chosen })} />
        {rules && <p class="note pad-kit">{parts.describeEquipment(rules)}</p>}
        <Button type="submit" kind="primary" size="large" disabled={!rules}>
          {editing ? t.save : t.start}
        </Button>
        <Button icon="print" disabled={!rules} onClick={() => print()}>
          {t.printBlank}
        </Button>
      </form>
      {rules && (
        <parts.Printed
          pad={scorePad({ id: '', started: '', game, names: typed, rules, firstDealer, entries: [], drafts: [] })}
        />
      )}
    </Page>
  );
}
