import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableLink } from '../../data/table-link.ts';
import { t } from '../../messages/game-menu/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/toast.ts';
import { RulesSummary } from '../house-rules/rules-summary.tsx';
import { Settings } from '../settings/settings-button.tsx';
import { RulesButton } from './rules-button.tsx';
import './game-menu.css';

export interface GameMenuProps {
  readonly link: TableLink;
  /** More buttons for the list. */
  readonly children?: ComponentChildren;
  /** More to say of the table, above its house rules. */
  readonly terms?: ComponentChildren;
  /** False for a game that must be played to its end. */
  readonly canEnd?: boolean;
  readonly onClose: () => void;
}

export function GameMenu({ link, children, terms, canEnd = true, onClose }: GameMenuProps): JSX.Element {
  const [asking, setAsking] = useState<'settings' | 'end' | null>(null);
  const [table] = link.snapshots.value;
  const { game, players, rules, seat, host, status } = table;
  const end = (): void => {
    onClose();
    link.send({ type: 'end' }).catch(() => toast(t.notEnded));
  };
  return (
    <>
      <Dialog title={shell.games[game]} closeLabel={shell.close} onClose={onClose}>
        <div class="stack">
          <div class="game-menu">
            <RulesButton table={table} />
            <Button icon="settings" onClick={() => setAsking('settings')}>
              {shell.settings}
            </Button>
            {children}
            <a class="button" href="#/">
              <Icon name="home" />
              {status === 'playing' && seat !== null ? t.carryOnLater : shell.home}
            </a>
            {canEnd && status === 'playing' && seat !== null && seat === host && (
              <Button kind="danger" icon="close" onClick={() => setAsking('end')}>
                {t.end}
              </Button>
            )}
          </div>
          {terms}
          <RulesSummary game={game} players={players} rules={rules} />
        </div>
      </Dialog>
      {asking === 'settings' && <Settings onClose={() => setAsking(null)} />}
      {asking === 'end' && (
        <Confirm title={t.endTitle} text={t.endText} action={t.end} onConfirm={end} onClose={() => setAsking(null)} />
      )}
    </>
  );
}
