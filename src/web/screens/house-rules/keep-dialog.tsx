import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { lookOf } from '../../../room/names.ts';
import { t as house } from '../../messages/house-rules/index.ts';
import { t as names } from '../../messages/rule-names/index.ts';
import { t } from '../../messages/rule-sets/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { presetsOf, same } from './chosen-rules.ts';
import { fitSetName, keepSet, LONGEST_NAME, setNamed, showSetName } from './keep-sets.ts';
import { Sentences } from './rules-summary.tsx';

export interface KeepDialogProps {
  readonly game: GameId;
  /** With the name to suggest. */
  readonly set: NamedRules;
  /** Whether this set is kept already, and only its name is to change. */
  readonly renaming?: boolean;
  readonly onKept: (set: NamedRules) => void;
  readonly onClose: () => void;
}

/** Asks for a set's name, and keeps it. Nothing is replaced without a warning and a button that says so. */
export function KeepDialog({ game, set, renaming, onKept, onClose }: KeepDialogProps): JSX.Element {
  const [typed, setTyped] = useState(set.name);
  const [tried, setTried] = useState(false);
  const name = fitSetName(typed);
  const reserved = [...presetsOf(game).map(({ id }) => names.presets[id]), house.changedRules, house.givenRules];
  const fault = reserved.map(lookOf).includes(lookOf(name)) ? t.nameTaken(name) : name ? '' : t.nameNeeded;
  const namesake = name ? setNamed(game, name) : undefined;
  const replaced = namesake && !same(namesake.rules, set.rules) ? namesake : undefined;

  function keep(): void {
    setTried(true);
    if (fault) return;
    const named = { name, rules: set.rules };
    keepSet(game, named, renaming ? set.name : undefined);
    onKept(named);
    onClose();
  }

  function keepOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!replaced) keep();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{shell.cancel}</Button>
      <Button kind={replaced ? 'danger' : 'primary'} onClick={keep}>
        {replaced ? t.replace : t.keep}
      </Button>
    </>
  );
  const warning = (tried && fault) || (replaced && t.replaces(showSetName(replaced.name)));
  return (
    <Dialog title={renaming ? t.rename : house.keep} onClose={onClose} actions={actions}>
      <div class="stack">
        <label class="field">
          <span>{t.name}</span>
          <input
            type="text"
            autofocus
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={keepOnEnter}
          />
          <small>{t.keptWhere}</small>
        </label>
        {warning && (
          <p class="note error" role="alert">
            {warning}
          </p>
        )}
        <Sentences game={game} rules={set.rules} />
      </div>
    </Dialog>
  );
}
