import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DeadEnd, Loading } from '../app/dead-end.tsx';
import { Confirm } from '../controls/confirm.tsx';
import { t } from '../messages/online/index.ts';
import { navigate, type ScreenProps } from '../router.ts';
import { toast } from '../toast.ts';
import { Button } from '../widgets/button.tsx';
import { fetchTable } from './link/api.ts';
import { Lobby } from './lobby/lobby.tsx';
import { OnlineTable } from './online-table.tsx';
import { explainRefusal } from './refusals.ts';
import { useCarriedSeat } from './seats/carried-seat.ts';
import { keepToken, tableAddress, tokenFor, watchToken } from './seats/tokens.ts';
import { type Visit, visit } from './visit.ts';
import './online.css';

function Visited({ at, onSeated }: { readonly at: Visit; readonly onSeated: (token: string) => void }): JSX.Element {
  const table = at.link.snapshots.value.at(0);
  const trouble = at.link.trouble.value;
  if (table) return table.status === 'waiting' ? <Lobby visit={at} onSeated={onSeated} /> : <OnlineTable visit={at} />;
  return trouble ? <DeadEnd title={t.connecting} why={`${explainRefusal(trouble)} ${t.stillTrying}`} /> : <Loading />;
}

interface TableProps {
  readonly id: string;
  readonly query: URLSearchParams;
}

function Table({ id, query }: TableProps): JSX.Element {
  /** From a private link, until it is taken up or turned down. */
  const [offered, setOffered] = useState<string | null>(null);
  const [token, setToken] = useState(() => tokenFor(id) ?? (query.get('seat') || null));
  function hold(held: string | null): void {
    keepToken(id, held);
    setToken(held);
    setOffered(null);
  }

  const given = query.get('seat');
  useLayoutEffect(() => {
    if (given === null) return;
    if (given !== '' && tokenFor(id) === null) hold(given);
    else if (given !== '' && given !== token) setOffered(given);
    navigate(tableAddress(id), { replace: true });
  }, [given]);
  useEffect(() => watchToken(id, () => setToken(tokenFor(id))), []);

  const at = useMemo(() => visit(id, token), [token]);
  useLayoutEffect(() => at.close, [at]);

  const ending = at.link.ending.value;
  useLayoutEffect(() => {
    if (ending === 'bad-token' && offered !== null) hold(offered);
  }, [ending, offered]);

  if (ending === 'no-such-table') return <DeadEnd title={t.noTable} why={t.noTableWhy} />;
  if (ending === 'bad-token') {
    return (
      <DeadEnd title={t.noSeat} why={t.noSeatWhy}>
        <Button kind="primary" onClick={() => hold(null)}>
          {t.toTable}
        </Button>
      </DeadEnd>
    );
  }
  // A stale link must not cost the seat that this browser has.
  const switchTo = (other: string): Promise<void> =>
    fetchTable(id, other).then(
      () => hold(other),
      (refusal) => toast(explainRefusal(refusal)),
    );
  return (
    <>
      <Visited key={token} at={at} onSeated={hold} />
      {offered !== null && (
        <Confirm {...t.switchSeat} onConfirm={() => switchTo(offered)} onClose={() => setOffered(null)} />
      )}
    </>
  );
}

function Arrival({ id, query }: TableProps): JSX.Element {
  return useCarriedSeat(id, query.has('seat')) ? <Loading /> : <Table id={id} query={query} />;
}

/** `#/t/ID`: a table on the server. `#/t/ID?seat=TOKEN` is the private link to a seat there. */
export const OnlineScreen = ({ path: [id = ''], query }: ScreenProps): JSX.Element =>
  /^[\w-]+$/.test(id) ? <Arrival key={id} id={id} query={query} /> : <DeadEnd title={t.noTable} why={t.noTableWhy} />;
