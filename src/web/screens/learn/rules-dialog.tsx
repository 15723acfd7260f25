import type { JSX } from 'preact';
import { t } from '../../messages/rules/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { partsOf } from '../game-parts.ts';
import { differences } from '../house-rules/chosen-rules.ts';
import { rulesAddress } from '../house-rules/rules-link.ts';
import { RulesText, type RulesTextProps } from './rules-text.tsx';

/** The rules over a game in progress. Load it with `onDemand`. */
export function RulesDialog({
  onClose,
  ...table
}: RulesTextProps & { readonly onClose: () => void }): JSX.Element | null {
  if (partsOf(table.game).rulesPage() === undefined) return null;
  const { game, players, rules } = table;
  const address = rulesAddress(game, players, { name: '', rules: differences(game, players, rules) });
  return (
    <Dialog title={t.title(shell.games[table.game])} class="rules-dialog" onClose={onClose} closeLabel={shell.close}>
      <RulesText {...table} />
      {/* In another tab, so that it does not count as leaving the table. */}
      <a class="button rules-away" href={address} target="_blank" rel="noopener">
        <Icon name="print" /> {t.keepOrPrint}
      </a>
    </Dialog>
  );
}
