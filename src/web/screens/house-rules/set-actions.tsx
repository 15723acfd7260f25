import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameId } from '../../../games/index.ts';
import type { NamedRules } from '../../../games/rules-file.ts';
import { t } from '../../messages/house-rules/index.ts';
import { Button } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { STANDARD } from './chosen-rules.ts';
import { KeepButton } from './keep-button.tsx';
import { keepSet, showSetName } from './keep-sets.ts';
import { keptId, type RuleSets } from './use-rule-sets.ts';

const Sets = onDemand(async () => (await import('./sets-dialog.tsx')).SetsDialog);

interface SetActionsProps {
  readonly game: GameId;
  readonly players: number;
  readonly sets: RuleSets;
  /** What a link called these rules. */
  readonly givenName?: string;
  onChoose(id: string, rules: NamedRules['rules']): void;
}

/** The buttons that keep the chosen rules, and pass them on. */
export function SetActions({ game, players, sets, givenName = '', onChoose }: SetActionsProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const { chosen, edited } = sets;
  const { rules, kept, isPreset } = chosen;
  const name = kept?.name ?? givenName;

  function onKept(set: NamedRules): void {
    onChoose(keptId(set.name), set.rules);
    // The button that was pressed goes, so the one that stays takes the focus.
    setTimeout(() => row.current?.querySelector<HTMLElement>('.rule-set-more')?.focus());
  }

  function saveTo(set: NamedRules): void {
    keepSet(game, { ...set, rules });
    onKept({ ...set, rules });
  }

  return (
    <div class="row rule-set-buttons" ref={row}>
      {edited && (
        <Button size="small" onClick={() => saveTo(edited)}>
          {t.saveTo(showSetName(edited.name))}
        </Button>
      )}
      {!isPreset && !kept?.name && (
        <KeepButton size="small" game={game} set={{ name, rules }} renaming={kept !== undefined} onKept={onKept}>
          {kept ? t.nameThem : edited ? t.keepAsNew : t.keep}
        </KeepButton>
      )}
      <Button size="small" kind="quiet" icon="share" class="rule-set-more" onClick={() => setOpen(true)}>
        {kept ? t.shareOrManage : t.shareOrOpen}
      </Button>
      {open && (
        <Sets
          game={game}
          players={players}
          chosen={chosen}
          name={name}
          onKept={onKept}
          onDeleted={() => onChoose(STANDARD, {})}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
