import type { JSX } from 'preact';
import { Refused } from '../../../core/refusal.ts';
import { findGame, GAME_IDS, type GameRules } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t as house } from '../../messages/house-rules/index.ts';
import { t } from '../../messages/rules/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, range } from '../../ui/controls/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loading, NotFound } from '../dead-end.tsx';
import { partsOf } from '../game-parts.ts';
import { findRules, presetOf, same, tryRules } from '../house-rules/chosen-rules.ts';
import { explainSetUp } from '../house-rules/describe.ts';
import { KeepButton } from '../house-rules/keep-button.tsx';
import { keptRules } from '../house-rules/kept-rules.ts';
import { nameRules } from '../house-rules/name-rules.ts';
import { RulesForm } from '../house-rules/rules-form.tsx';
import { readRulesLink, rulesAddress } from '../house-rules/rules-link.ts';
import { Page } from '../page.tsx';
import { deviceDraft } from '../set-up/drafts.ts';
import { RulesText } from './rules-text.tsx';

/** `#/rules/GAME?players=N&name=NAME&rules=JSON` */
export function RulesScreen({ path: [id = GAME_IDS[0]], query }: ScreenProps): JSX.Element {
  const game = GAME_IDS.find((known) => known === id);
  if (!game) return <NotFound />;
  if (partsOf(game).rulesPage() === undefined) return <Loading />;
  const { players: counts, resolveRules } = findGame(game);
  const seats = range(counts.min, counts.max);
  const players = seats.find((count) => `${count}` === query.get('players')) ?? counts.usual;
  const linked = readRulesLink(game, query);
  const { name, rules: chosen } = linked instanceof Refused ? { name: '', rules: {} } : linked;
  const tried = linked instanceof Refused ? linked : tryRules(game, players, chosen);
  const rules = tried instanceof Refused ? (resolveRules(players, {}) as GameRules) : tried;
  const title = (tried === rules && name) || nameRules(game, players, rules);
  const isKept = findRules(game, players, chosen, keptRules(game).value.sets) !== undefined;
  const isOffered = tried === rules && (name !== '' || presetOf(game, players, rules) === null);

  const show = (count: number, set: NamedRules): void => navigate(rulesAddress(game, count, set), { replace: true });
  const setUp = (): void => {
    const draft = deviceDraft(game);
    draft.value = { ...draft.value, players, rules: chosen };
    navigate(`#/new/${game}`);
  };

  return (
    <Page title={t.title(shell.games[game])} class="stack rules-screen">
      <div class="row">
        <nav class="row" aria-label={t.game}>
          {GAME_IDS.map((each) => (
            <a class="button rules-tab" href={`#/rules/${each}`} aria-current={each === game ? 'page' : undefined}>
              {shell.games[each]}
            </a>
          ))}
        </nav>
        <Button kind="quiet" icon="print" label={t.print} onClick={() => window.print()} />
      </div>
      <details class="disclosure">
        <summary>{t.adjust}</summary>
        <div class="panel stack">
          <Choices
            legend={t.players}
            options={seats}
            value={players}
            show={String}
            onChange={(count) => show(count, { name, rules: chosen })}
          />
          <RulesForm
            game={game}
            players={players}
            rules={chosen}
            givenName={name}
            onChange={(own) => show(players, { name: same(own, chosen) ? name : '', rules: own })}
          />
        </div>
      </details>
      {tried instanceof Refused && (
        <p class="note error rules-printed">
          {t.unreadable} {explainSetUp(game, tried)}
        </p>
      )}
      {isOffered && (
        <div class="panel stack rules-offer">
          <h2>{title}</h2>
          <div class="row">
            {!isKept && (
              <KeepButton game={game} set={{ name, rules: chosen }} onKept={(set) => show(players, set)}>
                {house.keep}
              </KeepButton>
            )}
            <Button icon="play" onClick={setUp}>
              {t.playThese}
            </Button>
          </div>
          <p class="small muted" role="status">
            {isKept ? t.kept : t.notKept}
          </p>
        </div>
      )}
      <p class="rules-print-only rules-printed rules-heading">
        {shell.games[game]} · {title}
      </p>
      <RulesText game={game} players={players} rules={rules} />
      <a class="button primary large" href={`#/learn/${game}`}>
        <Icon name="play" /> {t.learnByPlaying}
      </a>
    </Page>
  );
}
