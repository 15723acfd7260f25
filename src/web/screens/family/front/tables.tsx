import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OpenTable } from '../../../../family/protocol.ts';
import { seatMember } from '../../../data/family/api.ts';
import { keepToken, tableAddress } from '../../../data/online/tokens.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { t as home } from '../../../messages/home/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { shownNames } from '../../../messages/shown-names.ts';
import { Button } from '../../../ui/button.tsx';
import { nameRules } from '../../house-rules/name-rules.ts';
import { TableDialog, type TableSetUp } from '../../online/lobby/table-dialog.tsx';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';
import { usualTable } from '../usual-game.ts';
import type { VisitProps } from '../visit.ts';

export function TableLines({ table: { game, status, seats } }: { readonly table: OpenTable }): JSX.Element {
  const names = seats.flatMap((player) => player?.name ?? []);
  return (
    <p>
      <strong>
        {shell.games[game]} · {status === 'playing' ? t.underWay : online.seats(names.length, seats.length)}
      </strong>
      <small>{shownNames(names).join(', ')}</small>
    </p>
  );
}

const hasSeatAt = ({ seats }: OpenTable, member: string): boolean => seats.some((player) => player?.member === member);
const hasRoom = ({ seats }: OpenTable): boolean => seats.includes(null);

function OpenTableRow({ visit: { me, session }, table }: VisitProps & { readonly table: OpenTable }): JSX.Element {
  const { run, note } = useFamilyRequest();
  const seated = hasSeatAt(table, me.id);
  async function sit(): Promise<void> {
    await seatMember(table.id, session.token);
    navigate(tableAddress(table.id));
  }
  return (
    <li>
      <TableLines table={table} />
      {seated || hasRoom(table) ? (
        <Button kind="primary" onClick={() => run(sit)}>
          {seated ? t.backToSeat : online.sit}
        </Button>
      ) : (
        <a class="button" href={tableAddress(table.id)}>
          {t.watch}
        </a>
      )}
      {note}
    </li>
  );
}

export function Tables({ visit }: VisitProps): JSX.Element {
  const { family, me, session } = visit;
  const usual = usualTable(family);
  const { game, players } = usual;
  const [choosing, setChoosing] = useState(false);
  const { run, note } = useFamilyRequest();
  const dialogRequest = useFamilyRequest();
  // Where a table is waiting for this member, the thing to do is to go to it.
  const awaited = family.tables.some((table) => hasRoom(table) || hasSeatAt(table, me.id));

  async function open({ settings, ...table }: Omit<TableSetUp, 'rules'>): Promise<void> {
    const { id, token } = await session.post('tables', { ...table, ...settings });
    keepToken(id, token);
    navigate(tableAddress(id));
  }

  return (
    <Section title={t.play}>
      <ul class="family-list" aria-live="polite" hidden={family.tables.length === 0}>
        {family.tables.map((table) => (
          <OpenTableRow key={table.id} visit={visit} table={table} />
        ))}
      </ul>
      {note}
      <Button kind={awaited ? undefined : 'primary'} size="large" icon="play" onClick={() => run(() => open(usual))}>
        <span class="family-lines">
          {t.startGame(shell.games[game])}
          <small>{home.lineUp(players, nameRules(game, players, family.rules[game] ?? {}))}</small>
        </span>
      </Button>
      <Button kind="quiet" icon="pencil" onClick={() => setChoosing(true)}>
        {t.anotherGame}
      </Button>
      {choosing && (
        <TableDialog
          title={t.anotherGame}
          action={setUp.makeTable}
          table={usual}
          rulesByGame={family.rules}
          request={dialogRequest}
          onSubmit={open}
          onClose={() => setChoosing(false)}
        />
      )}
    </Section>
  );
}
