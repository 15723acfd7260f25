import type { JSX } from 'preact';
import type { RemoteLink } from '../../../data/online/remote-link.ts';
import { t } from '../../../messages/online/index.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { differences } from '../../house-rules/chosen-rules.ts';
import { useRequest } from '../use-request.tsx';

const TableDialog = onDemand(async () => (await import('./table-dialog.tsx')).TableDialog);

/** The host's form. */
export function ChangeDialog({
  link,
  onClose,
}: {
  readonly link: RemoteLink;
  readonly onClose: () => void;
}): JSX.Element {
  const [table] = link.snapshots.value;
  const started = table.status !== 'waiting';
  return (
    <TableDialog
      title={t.change}
      action={t.save}
      table={table}
      rulesByGame={{ [table.game]: differences(table.game, table.players, table.rules) }}
      started={started}
      bots={table.seats.filter((sitter) => sitter?.bot ?? sitter?.program).length}
      request={useRequest()}
      onSubmit={({ settings, ...game }) => link.send({ type: 'configure', settings, ...(!started && game) })}
      onClose={onClose}
    />
  );
}
