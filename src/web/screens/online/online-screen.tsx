import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { seatMember } from '../../data/family/api.ts';
import { peekAtTable } from '../../data/online/api.ts';
import { keepToken, tableAddress, tokenFor, watchToken } from '../../data/online/tokens.ts';
import { navigate, type ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/online/index.ts';
import { explainRefusal } from '../../messages/room-refusals/explain.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { toast } from '../../ui/toast.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { OnlineTable } from './online-table.tsx';
import { useCarriedSeat } from './seats/carried-seat.ts';
import { useUnansweredSeat } from './seats/sit-down.ts';
import { openSession, type TableSession } from './table-session.ts';
import './online.css';

function SessionScreen({
  session,
  onSeated,
}: {
  readonly session: TableSession;
  readonly onSeated: (token: string) => void;
}): JSX.Element {
  const table = session.link.snapshots.value.at(0);
  const trouble = session.link.trouble.value;
  if (table)
    return table.status === 'waiting' ? (
      <Lobby session={session} onSeated={onSeated} />
    ) : (
      <OnlineTable session={session} />
    );
  return trouble ? <DeadEnd title={t.connecting} why={`${explainRefusal(trouble)} ${t.stillTrying}`} /> : <Loading />;
}

interface OpenedTableProps {
  readonly id: string;
  readonly query: URLSearchParams;
}

function OpenedTable({ id, query }: OpenedTableProps): JSX.Element {
  const [held, setHeld] = useState(() => tokenFor(id));
  const [revoked, setRevoked] = useState<string | null>(null);
  // A private link's token stays in the address, and is not stored, until the server has said that it holds a seat.
  const given = query.get('seat') || null;
  const token = given !== null && (held === null || held === revoked) ? given : held;
  const dropGiven = (): void => navigate(tableAddress(id), { replace: true });
  function hold(kept: string | null): void {
    keepToken(id, kept);
    setHeld(kept);
    if (given !== null) dropGiven();
  }
  useEffect(() => watchToken(id, () => setHeld(tokenFor(id))), []);

  const session = useMemo(() => openSession(id, token), [token]);
  useLayoutEffect(() => session.close, [session]);
  useUnansweredSeat(session.link, hold);
  // A member's seat follows them to this device.
  const member = session.family.value?.member;
  useEffect(() => void (member?.seated && seatMember(id, member.token).then(hold, () => {})), [member]);

  const arrived = session.link.snapshots.value.length > 0;
  const ending = session.link.ending.value;
  useLayoutEffect(() => {
    if (ending === 'bad-token' && token === held) setRevoked(held);
    if (ending === null && arrived && given !== null && token === given) hold(given);
  }, [session, arrived, ending, given]);

  if (ending === 'no-such-table') return <DeadEnd title={t.noTable} why={t.noTableWhy} />;
  if (ending === 'bad-token') {
    return (
      <DeadEnd {...(token === held ? { title: t.noSeat, why: t.noSeatWhy } : { title: t.badLink, why: t.badLinkWhy })}>
        <Button kind="primary" onClick={() => hold(null)}>
          {t.toTable}
        </Button>
      </DeadEnd>
    );
  }
  // A stale link must not cost the seat that this browser has.
  const switchTo = (other: string): Promise<void> =>
    peekAtTable(id, other).then(
      () => hold(other),
      (refusal) => toast(explainRefusal(refusal)),
    );
  return (
    <>
      <SessionScreen key={token} session={session} onSeated={hold} />
      {arrived && given !== null && given !== token && (
        <Confirm {...t.switchSeat} onConfirm={() => switchTo(given)} onClose={dropGiven} />
      )}
    </>
  );
}

function AfterSeatSearch({ id, query }: OpenedTableProps): JSX.Element {
  return useCarriedSeat(id, query.has('seat')) ? <Loading /> : <OpenedTable id={id} query={query} />;
}

/** `#/t/ID`: a table on the server. `#/t/ID?seat=TOKEN` is the private link to a seat there. */
export const OnlineScreen = ({ path: [id = ''], query }: ScreenProps): JSX.Element =>
  /^[\w-]+$/.test(id) ? (
    <AfterSeatSearch key={id} id={id} query={query} />
  ) : (
    <DeadEnd title={t.noTable} why={t.noTableWhy} />
  );
