import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../core/refusal.ts';
import { GAME_IDS, type GameId } from '../../games/index.ts';
import { NotFound } from '../app/dead-end.tsx';
import { Check } from '../controls/check.tsx';
import { Choices, range } from '../controls/choices.tsx';
import { tryRules } from '../house-rules/chosen-rules.ts';
import { describeDuration } from '../house-rules/duration.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { startGame } from '../local/new-game.ts';
import { t } from '../messages/set-up/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Page } from '../page.tsx';
import { prefer, preferences } from '../preferences.ts';
import type { ScreenProps } from '../router.ts';
import { Button } from '../widgets/button.tsx';
import { LevelField, NameField, PaceField, PlayersField } from './fields.tsx';
import { lastSetUp, rememberSetUp, type SetUp } from './last-set-up.ts';

function SetUpForm({ game }: { readonly game: GameId }): JSX.Element {
  const [setUp, setSetUp] = useState(() => lastSetUp(game));
  const change = (changed: Partial<SetUp>): void => setSetUp((before) => ({ ...before, ...changed }));
  const { players, rules, bot, hints, guests } = setUp;
  const { name, pace } = preferences.value;
  const people = guests.length + 1;
  const playable = !(tryRules(game, players, rules) instanceof Refused);

  function deal(event: Event): void {
    event.preventDefault();
    if (!playable) return;
    rememberSetUp(game, setUp);
    const names = people === 1 ? [] : [name, ...guests].map((each, seat) => each.trim() || t.player(seat + 1));
    startGame({ game, players, rules, bot, hints, names, people: range(0, people - 1) }, { replace: true });
  }

  return (
    <form class="stack" noValidate onSubmit={deal}>
      <div class="panel stack">
        <PlayersField
          game={game}
          value={players}
          onChange={(count) => change({ players: count, guests: guests.slice(0, count - 1) })}
        />
        <Choices
          legend={t.people}
          options={range(1, players)}
          value={people}
          show={String}
          onChange={(count) => change({ guests: range(2, count).map((_, index) => guests[index] ?? '') })}
          help={t.lineUp(people, players - people)}
        />
        <div class="set-up-names">
          <NameField
            label={people === 1 ? t.yourName : t.nameOf(1)}
            placeholder={people === 1 ? shell.you : t.player(1)}
            value={name}
            onChange={(typed) => prefer({ name: typed })}
          />
          {guests.map((guest, index) => (
            <NameField
              key={index}
              label={t.nameOf(index + 2)}
              placeholder={t.player(index + 2)}
              value={guest}
              onChange={(typed) => change({ guests: guests.with(index, typed) })}
            />
          ))}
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

/** `#/new/GAME`: a game on this device. */
export function SetUpScreen({ path }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((id) => id === path[0]);
  if (!game) return <NotFound />;
  return (
    <Page title={shell.games[game]} class="set-up">
      <SetUpForm key={game} game={game} />
    </Page>
  );
}
