import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tableCodePath } from '../../../family/television.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/controls/check.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { isHandOnly, setHandOnly } from './hand-only.tsx';

const CodeDialog = onDemand(async () => (await import('./code-dialog.tsx')).CodeDialog);

/** For a table's lobby and menu. */
export function TableTelevisionButton({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="television" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && (
        <CodeDialog path={tableCodePath(table.id)} onClose={() => setOpen(false)}>
          {table.seat !== null && (
            <Check label={t.handOnly} checked={isHandOnly(table)} onChange={(only) => setHandOnly(table.id, only)} />
          )}
        </CodeDialog>
      )}
    </>
  );
}
