import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FamilySnapshot, OpenTable } from '../../../../family/protocol.ts';
import { t as front } from '../../../messages/family/index.ts';
import { t } from '../../../messages/family-settings/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Check } from '../../../ui/controls/check.tsx';
import { toast } from '../../../ui/toast.ts';
import { TableDialog, type TableSetUp } from '../../online/lobby/table-dialog.tsx';
import { Ask, AskName } from '../ask.tsx';
import { TableLines } from '../front/tables.tsx';
import { leaveForHome } from '../joining/no-family.tsx';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';
import { usualTable } from '../usual-game.ts';
import type { VisitProps } from '../visit.ts';

function ClosableTable({ visit: { session }, table }: VisitProps & { readonly table: OpenTable }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): Promise<unknown> => session.post('close-table', { table: table.id });
  return (
    <li>
      <TableLines table={table} />
      <Button onClick={() => setAsking(true)}>{t.closeTable.title}</Button>
      {asking && <Ask {...t.closeTable} danger onSubmit={close} onClose={() => setAsking(false)} />}
    </li>
  );
}

function DeleteDialog({
  visit: { family, session },
  onClose,
}: VisitProps & { readonly onClose: () => void }): JSX.Element {
  const [sure, setSure] = useState(false);
  async function remove(): Promise<void> {
    await session.post('delete', {});
    leaveForHome(family.id);
  }
  return (
    <Ask {...t.delete} danger onSubmit={remove} onClose={onClose}>
      <Check required label={t.deleteSure(family.name)} checked={sure} onChange={setSure} />
    </Ask>
  );
}

/** What only an organiser can do to the family as a whole. */
export function Organising({ visit }: VisitProps): JSX.Element {
  const { family, session } = visit;
  const [open, setOpen] = useState<'usual' | 'name' | 'zone' | 'link' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  const request = useFamilyRequest();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

  const saveUsual = ({ game, players, settings }: TableSetUp, rules: FamilySnapshot['rules']): Promise<unknown> =>
    session.post('configure', { usual: { game, players, ...settings }, rules });
  const replaceLink = (): Promise<void> => session.post('replace-link', {}).then(() => toast(t.linkReplaced));

  return (
    <Section title={t.organising}>
      <div class="family-tools">
        <Button icon="play" onClick={() => setOpen('usual')}>
          {t.usualGame}
        </Button>
        <Button icon="pencil" onClick={() => setOpen('name')}>
          {t.renameFamily}
        </Button>
        {timeZone !== family.timeZone && (
          <Button icon="clock" onClick={() => setOpen('zone')}>
            {t.timeZone}
          </Button>
        )}
        <Button icon="link" onClick={() => setOpen('link')}>
          {t.replaceLink.title}
        </Button>
        <Button kind="danger" icon="trash" onClick={() => setOpen('delete')}>
          {t.delete.title}
        </Button>
      </div>
      <ul class="family-list" hidden={family.tables.length === 0}>
        {family.tables.map((table) => (
          <ClosableTable key={table.id} visit={visit} table={table} />
        ))}
      </ul>
      {open === 'usual' && (
        <TableDialog
          title={t.usualGame}
          action={online.save}
          table={usualTable(family)}
          rulesByGame={family.rules}
          request={request}
          onSubmit={saveUsual}
          onClose={close}
        />
      )}
      {open === 'name' && (
        <AskName
          title={t.renameFamily}
          action={online.save}
          label={front.familyName}
          name={family.name}
          onSubmit={(name) => session.post('configure', { name })}
          onClose={close}
        />
      )}
      {open === 'zone' && (
        <Ask
          title={t.timeZone}
          text={t.timeZoneText(family.timeZone, timeZone)}
          action={online.save}
          onSubmit={() => session.post('configure', { timeZone })}
          onClose={close}
        />
      )}
      {open === 'link' && <Ask {...t.replaceLink} danger onSubmit={replaceLink} onClose={close} />}
      {open === 'delete' && <DeleteDialog visit={visit} onClose={close} />}
    </Section>
  );
}
