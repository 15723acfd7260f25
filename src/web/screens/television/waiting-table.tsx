import type { JSX } from 'preact';
import { isPerson } from '../../../room/is-person.ts';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { inviteLink } from '../../data/online/tokens.ts';
import { t as online } from '../../messages/online/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { namesAt } from '../../messages/shown-names.ts';
import { t } from '../../messages/television/index.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { SeatName } from '../../ui/seat-name.tsx';
import { useReachableLink } from '../online/reach.tsx';
import { QrCode } from '../online/share.tsx';
import { Layout } from './layout.tsx';

export function WaitingTable({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const { id, game, seats, players, host } = table;
  const { link } = useReachableLink(inviteLink(id));
  const names = namesAt(table);
  return (
    <Layout
      title={shell.games[game]}
      terms={online.seats(seats.filter(Boolean).length, players)}
      status={host !== null && online.waitingFor(names[host])}
    >
      <ul class="tv-list">
        {seats.map((sitter, seat) =>
          sitter ? (
            <li key={seat}>
              <Avatar seat={seat} names={names} bot={!isPerson(sitter)} />
              <SeatName names={names} seat={seat} plain />
            </li>
          ) : (
            <li key={seat} class="free">
              {t.freeSeat}
            </li>
          ),
        )}
      </ul>
      <div class="tv-banner cloth">
        <QrCode text={link} />
        <p>{t.scan}</p>
      </div>
    </Layout>
  );
}
