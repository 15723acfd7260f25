import type { JSX } from 'preact';
import type { TableSnapshot } from '../../../../room/protocol.ts';
import { seatMember } from '../../../data/family/api.ts';
import type { FamilyAtTable } from '../../../data/family/table-family.ts';
import { prefer, preferences } from '../../../data/preferences.ts';
import { explainFamilyRefusal } from '../../../messages/family/explain.ts';
import { t } from '../../../messages/online/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { Button } from '../../../ui/button.tsx';
import { NameField } from '../../set-up/fields.tsx';
import { lostSeatAdvice } from '../seats/lost-seat.ts';
import { sitDown } from '../seats/sit-down.ts';
import { useRequest } from '../use-request.tsx';

export interface JoinFormProps {
  readonly table: TableSnapshot;
  /** Someone who belongs to the table's family has a name already. */
  readonly member?: FamilyAtTable['member'];
  readonly onSeated: (token: string) => void;
}

export function JoinForm({ table, member, onSeated }: JoinFormProps): JSX.Element {
  const { id, seats, host } = table;
  const advice = lostSeatAdvice(table);
  const { run, note } = useRequest(explainFamilyRefusal);
  const { name } = preferences.value;
  const hostName = host === null ? undefined : seats[host]?.name;
  const welcome = hostName === undefined ? t.join : t.invitedBy(hostName);
  const free = seats.includes(null);
  const sit = (event: Event): void => {
    event.preventDefault();
    void run(async () => onSeated(await (member ? seatMember(id, member.token) : sitDown(id, name))));
  };
  return (
    <form class="panel stack" onSubmit={sit}>
      <h2>{free ? welcome : t.noRoom}</h2>
      {free ? (
        <>
          {!member && (
            <NameField required label={setUp.yourName} value={name} onChange={(typed) => prefer({ name: typed })} />
          )}
          {note}
          <Button type="submit" kind="primary" size="large">
            {member ? t.sitAs(member.name) : t.sit}
          </Button>
        </>
      ) : (
        <p>{t.full}</p>
      )}
      {advice && <p class="small muted">{advice}</p>}
    </form>
  );
}
