import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { botOfLevel } from '../../../bots/levels.ts';
import { Refused } from '../../../core/refusal.ts';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { distinctNames, fitName } from '../../../room/names.ts';
import { prefer, preferences } from '../../data/preferences.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/controls/check.tsx';
import { Choices, range } from '../../ui/controls/choices.tsx';
import { keepEnterFromSubmitting } from '../../ui/controls/enter.ts';
import { NotFound } from '../dead-end.tsx';
import { tryRules } from '../house-rules/chosen-rules.ts';
import { describeDuration } from '../house-rules/duration.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { Page } from '../page.tsx';
import { startGame } from '../play/new-game.ts';
import { type DeviceDraft, deviceDraft } from './drafts.ts';
import { LevelField, NameField, PaceField, PlayersField } from './fields.tsx';
import { rememberSetUp } from './last-set-up.ts';

function SetUpForm({ game, together }: { readonly game: GameId; readonly together: boolean }): JSX.Element {
  const draft = deviceDraft(game);
  const change = (changed: Partial<DeviceDraft>): void => {
    draft.value = { ...draft.value, ...changed };
  };
  useLayoutEffect(() => {
    if (!together) return;
    change({ people: Math.max(2, draft.value.people) });
    // Once only, so that a reload keeps whatever is chosen next.
    navigate(`#/new/${game}`, { replace: true });
  }, [together]);
  const { players, rules, bot, hints } = draft.value;
  const { name, pace } = preferences.value;
  const people = Math.min(draft.value.people, players);
  const guests = range(2, people).map((_, index) => draft.value.guests[index] ?? '');
  const typed = people === 1 ? [] : [name, ...guests].map((each, seat) => fitName(each) || t.player(seat + 1));
  const names = distinctNames(typed);
  const playable = !(tryRules(game, players, rules) instanceof Refused);

  function nameGuest(index: number, guest: string): void {
    const all = draft.value.guests;
    change({ guests: [...guests.slice(0, index), guest, ...all.slice(index + 1)] });
  }

  function deal(event: Event): void {
    event.preventDefault();
    if (!playable) return;
    rememberSetUp(game, { players, rules, bot, hints, guests });
    startGame(
      { game, players, rules, bot: botOfLevel(bot), hints, names, people: range(0, people - 1) },
      { replace: true },
    );
  }

  return (
    <form class="stack" onSubmit={deal} onKeyDown={keepEnterFromSubmitting}>
      <div class="panel stack">
        <PlayersField game={game} value={players} onChange={(count) => change({ players: count })} />
        <Choices
          legend={t.people}
          options={range(1, players)}
          value={people}
          show={String}
          onChange={(count) => change({ people: count })}
          help={t.lineUp(people, players - people)}
        />
        <div class="set-up-names">
          <NameField
            label={people === 1 ? t.yourName : t.nameOf(1)}
            placeholder={people === 1 ? shell.you : t.player(1)}
            value={name}
            onChange={(own) => prefer({ name: own })}
          />
          {guests.map((guest, index) => (
            <NameField
              key={index}
              label={t.nameOf(index + 2)}
              placeholder={t.player(index + 2)}
              value={guest}
              onChange={(changed) => nameGuest(index, changed)}
            />
          ))}
        </div>
        <div class="set-up-renamed small muted" role="status">
          {names.map((shown, seat) => shown !== typed[seat] && <p key={seat}>{t.shownAs(seat + 1, shown)}</p>)}
        </div>
      </div>
      <div class="panel">
        <RulesForm
          game={game}
          players={players}
          rules={rules}
          onChange={(chosen) => change({ rules: chosen })}
          caption={(chosen) => describeDuration(game, players, chosen, people)}
        />
      </div>
      <div class="panel stack">
        {people < players && (
          <>
            <LevelField value={bot} onChange={(level) => change({ bot: level })} />
            <PaceField legend={t.pace} value={pace} onChange={(chosen) => prefer({ pace: chosen })} />
          </>
        )}
        <Check label={t.hints} checked={hints} onChange={(on) => change({ hints: on })} />
      </div>
      <div class="set-up-go">
        <Button type="submit" kind="primary" size="large" icon="play" aria-disabled={!playable}>
          {t.deal}
        </Button>
      </div>
    </form>
  );
}

/** `#/new/GAME`: a game on this device. With `?together`, it starts with at least two people. */
export function SetUpScreen({ path, query }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((id) => id === path[0]);
  if (!game) return <NotFound />;
  return (
    <Page title={shell.games[game]} class="set-up">
      <SetUpForm key={game} game={game} together={query.has('together')} />
    </Page>
  );
}
