import type { JSX } from 'preact';
import { Refused } from '../../../core/refusal.ts';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { createTable } from '../../data/online/api.ts';
import { keepToken, tableAddress } from '../../data/online/tokens.ts';
import { prefer, preferences } from '../../data/preferences.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { keepEnterFromSubmitting } from '../../ui/controls/enter.ts';
import { NotFound } from '../dead-end.tsx';
import { tryRules } from '../house-rules/chosen-rules.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { Page } from '../page.tsx';
import { hostDraft, type TableDraft } from '../set-up/drafts.ts';
import { NameField, PlayersField } from '../set-up/fields.tsx';
import { NotCountedNote } from './family-links.tsx';
import { describeLength } from './over-days/length.ts';
import { LengthNote, WhenField } from './over-days/when-field.tsx';
import { usePassphraseRequest } from './use-passphrase-request.tsx';

function HostForm({ game }: { readonly game: GameId }): JSX.Element {
  const draft = hostDraft(game);
  const change = (changed: Partial<TableDraft>): void => {
    draft.value = { ...draft.value, ...changed };
  };
  const { players, rules, overDays } = draft.value;
  const planned = { game, players, rules, people: players, overDays };
  const { run, note } = usePassphraseRequest();
  const { name, pace } = preferences.value;
  const playable = !(tryRules(game, players, rules) instanceof Refused);

  async function create(passphrase?: string): Promise<void> {
    const { id, token } = await createTable({ game, players, rules, name, pace, overDays, passphrase });
    keepToken(id, token);
    navigate(tableAddress(id), { replace: true });
  }

  return (
    <form
      class="stack"
      onKeyDown={keepEnterFromSubmitting}
      onSubmit={(event) => {
        event.preventDefault();
        if (playable) void run(create);
      }}
    >
      <p class="muted">{t.tableHow}</p>
      <NotCountedNote />
      <div class="panel stack">
        <NameField required label={t.yourName} value={name} onChange={(typed) => prefer({ name: typed })} />
        <PlayersField game={game} value={players} onChange={(count) => change({ players: count })} />
        <WhenField value={overDays} onChange={(chosen) => change({ overDays: chosen })} />
        <LengthNote table={planned} onShorten={(short) => change({ rules: short })} />
      </div>
      <div class="panel">
        <RulesForm
          game={game}
          players={players}
          rules={rules}
          onChange={(chosen) => change({ rules: chosen })}
          caption={(chosen) => describeLength({ ...planned, rules: chosen })}
        />
      </div>
      <div class="set-up-go">
        {note}
        <Button type="submit" kind="primary" size="large" icon="link" aria-disabled={!playable}>
          {t.makeTable}
        </Button>
      </div>
    </form>
  );
}

/** `#/host/GAME`: makes an online table. */
export function HostScreen({ path }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((id) => id === path[0]);
  if (!game) return <NotFound />;
  return (
    <Page title={t.online(shell.games[game])} class="set-up">
      <HostForm key={game} game={game} />
    </Page>
  );
}
