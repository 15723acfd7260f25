import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../core/refusal.ts';
import { findGame } from '../../games/index.ts';
import { distinctName } from '../../room/names.ts';
import { LIMITS } from '../../room/protocol.ts';
import { Choices, range } from '../controls/choices.tsx';
import { type ChosenRules, differences, tryRules } from '../house-rules/chosen-rules.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { t } from '../messages/pad/index.ts';
import { t as setUp } from '../messages/set-up/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Page } from '../page.tsx';
import { navigate } from '../router.ts';
import { Avatar } from '../widgets/avatar.tsx';
import { Button } from '../widgets/button.tsx';
import { type PadGame, type PadGameId, plainName } from './model/pad-game.ts';
import { allPads, changePad, newPadId, savePad } from './pad-store.ts';
import { PrintedSheet } from './printed-sheet.tsx';
import { SeatChoices } from './seat-choices.tsx';
import { historyOf } from './use-pad.ts';
import { describeKit } from './words.ts';

interface Form {
  readonly players: number;
  /** Longer than `players` when the table has been made smaller, so that no typing is lost. */
  readonly typed: readonly string[];
  readonly dealer: number;
  readonly chosen: ChosenRules;
}

/** A family mostly plays with the same people, by the same rules. */
function firstForm(game: PadGameId, editing?: PadGame): Form {
  const pads = editing ? [editing] : allPads();
  const { min, usual } = findGame(game).players;
  const last = pads.find((pad) => pad.game === game);
  const typed = pads[0]?.names ?? [];
  return {
    players: pads[0] ? Math.max(min, typed.length) : usual,
    typed,
    dealer: editing?.firstDealer ?? 0,
    chosen: last ? differences(game, last.names.length, last.rules) : {},
  };
}

/** Normalizing can lengthen a name past what its field allowed. */
const fitName = (typed = ''): string => [...plainName(typed)].slice(0, LIMITS.nameLength).join('').trim();

export function SetUpPage({ game, editing }: { readonly game: PadGameId; readonly editing?: PadGame }): JSX.Element {
  const [form, setForm] = useState(() => firstForm(game, editing));
  const edit = (change: Partial<Form>): void => setForm((earlier) => ({ ...earlier, ...change }));
  const { min, max } = findGame(game).players;
  const seats = range(0, form.players - 1);
  const typed = seats.map((seat) => fitName(form.typed[seat]));
  const names: string[] = [];
  for (const seat of seats) names.push(distinctName(typed[seat] || setUp.player(seat + 1), names));
  const firstDealer = form.dealer < form.players ? form.dealer : 0;
  const tried = tryRules(game, form.players, form.chosen);
  const rules = tried instanceof Refused ? null : tried;

  function submit(event: Event): void {
    event.preventDefault();
    if (!rules) return;
    const id = editing?.id ?? newPadId();
    if (editing) changePad(id, (pad) => historyOf(id).change(pad, () => ({ ...pad, names, rules, firstDealer })));
    else savePad({ id, started: new Date().toISOString(), game, names, rules, firstDealer, entries: [] });
    navigate(`#/pad/game/${id}`, { replace: true });
  }

  return (
    <Page
      title={editing ? t.namesAndRules : t.newPad(shell.games[game])}
      back={editing ? `#/pad/game/${editing.id}` : '#/pad'}
    >
      <form class="stack pad-screen-only" onSubmit={submit}>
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
                <Avatar seat={seat} name={typed[seat] || `${seat + 1}`} />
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
                  onKeyDown={(event) => {
                    if (event.key !== 'Enter' || event.isComposing) return;
                    // Enter goes on to the next name; it would otherwise start the game with the rest unnamed.
                    event.preventDefault();
                    const next = event.currentTarget.closest('label')?.nextElementSibling?.querySelector('input');
                    (next ?? event.currentTarget.form?.querySelector<HTMLElement>('.pad-dealer :checked'))?.focus();
                  }}
                />
              </label>
            ))}
          </div>
        </fieldset>
        <div class="pad-dealer">
          <SeatChoices
            legend={t.firstDealer}
            names={names}
            seat={firstDealer}
            onChange={(dealer) => edit({ dealer })}
            help={game === 'ten-pennies' ? t.cutForDeal : undefined}
          />
        </div>
        <RulesForm game={game} players={form.players} rules={form.chosen} onChange={(chosen) => edit({ chosen })} />
        {rules && <p class="note pad-kit">{describeKit(rules)}</p>}
        <Button type="submit" kind="primary" size="large" disabled={!rules}>
          {editing ? t.save : t.start}
        </Button>
        <Button icon="print" disabled={!rules} onClick={() => print()}>
          {t.printBlank}
        </Button>
      </form>
      {rules && <PrintedSheet pad={{ id: '', started: '', game, names: typed, rules, firstDealer, entries: [] }} />}
    </Page>
  );
}
