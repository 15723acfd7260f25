import type { JSX } from 'preact';
import { Refused } from '../../../core/refusal.ts';
import { findGame, type GameId } from '../../../games/index.ts';
import { record } from '../../../pad/history.ts';
import type { PadGame } from '../../../pad/pad-game.ts';
import { withNoHistory } from '../../../pad/saved-pad.ts';
import { distinctNames, fitName } from '../../../room/names.ts';
import { LIMITS } from '../../../room/protocol.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/pad/index.ts';
import { t as setUp } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Choices, range } from '../../ui/controls/choices.tsx';
import { tryRules } from '../house-rules/chosen-rules.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { Page } from '../page.tsx';
import { gamePad, scorePad } from './game-pads.ts';
import { changePad, newPadId, savePad } from './pad-store.ts';
import { SeatChoices } from './seat-choices.tsx';
import { forgetForm, useForm } from './set-up-form.ts';

/** Enter in a box goes on to the next field. It would otherwise start the game half set up. */
function goOnAtEnter(event: KeyboardEvent): void {
  const box = event.target;
  if (event.key !== 'Enter' || event.isComposing || !(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = [
    ...(box.form?.querySelectorAll<HTMLElement>('input:not([type=radio]), :checked, [type=submit]') ?? []),
  ];
  fields
    .slice(fields.indexOf(box) + 1)
    .find((field) => field.offsetParent)
    ?.focus();
}

export function SetUpPage({ game, editing }: { readonly game: GameId; readonly editing?: PadGame }): JSX.Element {
  const { form, resumed, edit, discard } = useForm(game, editing);
  const { min, max } = findGame(game).players;
  const parts = gamePad(game);
  const seats = range(0, form.players - 1);
  const typed = seats.map((seat) => fitName(form.typed[seat]));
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
    else savePad(withNoHistory({ id, started: new Date().toISOString(), ...given, entries: [], drafts: [] }));
    forgetForm(editing?.id ?? game);
    navigate(`#/pad/game/${id}`, { replace: true });
  }

  return (
    <Page
      title={editing ? t.namesAndRules : t.newPad(shell.games[game])}
      back={editing ? `#/pad/game/${editing.id}` : '#/pad'}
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
        <fieldset>
          <legend>{t.namesInOrder}</legend>
          <div class="pad-names">
            {seats.map((seat) => (
              <label key={seat}>
                <Avatar seat={seat} names={typed.map((name, place) => name || `${place + 1}`)} />
                <input
                  aria-label={setUp.nameOf(seat + 1)}
                  placeholder={setUp.player(seat + 1)}
                  value={form.typed[seat] ?? ''}
                  maxLength={LIMITS.nameLength}
                  autocomplete="off"
                  autocapitalize="words"
                  enterKeyHint="next"
                  onInput={({ currentTarget }) =>
                    edit({ typed: Object.assign([...form.typed], { [seat]: currentTarget.value }) })
                  }
                />
              </label>
            ))}
          </div>
        </fieldset>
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
