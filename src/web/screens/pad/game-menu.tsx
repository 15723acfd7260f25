import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { append } from '../../../pad/changes.ts';
import { STOP } from '../../../pad/pad-game.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/pad/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { exportCsv, exportJson } from './export.ts';
import type { OpenPad } from './game-pad.ts';
import { deletePad } from './pad-store.ts';
import { forgetForm } from './set-up-form.ts';

const Rules = onDemand(async () => (await import('../learn/rules-dialog.tsx')).RulesDialog);

export function GameMenu({ pad, onClose }: { readonly pad: OpenPad; readonly onClose: () => void }): JSX.Element {
  const { saved, sheet } = pad;
  const [asking, setAsking] = useState<'rules' | 'delete' | null>(null);
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };

  if (asking === 'rules')
    return <Rules game={saved.game} players={saved.names.length} rules={saved.rules} onClose={onClose} />;
  if (asking === 'delete') {
    const remove = (): void => {
      navigate('#/pad', { replace: true });
      deletePad(saved.id);
      forgetForm(saved.id);
    };
    return <Confirm title={t.deleteGame} text={t.deleteWhy} action={t.delete} onConfirm={remove} onClose={onClose} />;
  }
  return (
    <Dialog title={t.menu} onClose={onClose} closeLabel={shell.close}>
      <div class="stack pad-menu">
        <a class="button" href={`#/pad/edit/${saved.id}`}>
          <Icon name="pencil" /> {t.namesAndRules}
        </a>
        <Button icon="book" onClick={() => setAsking('rules')}>
          {t.howToPlay}
        </Button>
        <Button icon="print" onClick={closing(() => setTimeout(print))}>
          {t.print}
        </Button>
        <Button icon="download" onClick={closing(() => exportCsv(saved))}>
          {t.exportCsv}
        </Button>
        <Button icon="download" onClick={closing(() => exportJson([saved]))}>
          {t.exportJson}
        </Button>
        {!sheet.over && sheet.ledger.rounds > 0 && (
          <Button icon="crown" onClick={closing(() => pad.change(STOP, append(STOP), t.stopped))}>
            {t.stop}
          </Button>
        )}
        <Button kind="danger" icon="trash" onClick={() => setAsking('delete')}>
          {t.deleteGame}
        </Button>
      </div>
    </Dialog>
  );
}
