// The one line about an online table that most needs saying.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command } from '../../room/protocol.ts';
import { t as deal } from '../messages/deal/index.ts';
import { t } from '../messages/online/index.ts';
import { toast } from '../toast.ts';
import { Button } from '../widgets/button.tsx';
import { classes } from '../widgets/classes.ts';
import { Icon, type IconName } from '../widgets/icon.tsx';
import type { RemoteLink } from './link/remote-link.ts';
import { explainRefusal } from './refusals.ts';
import type { Visit } from './visit.ts';

/** Long enough for a reload or a glance at another app. */
const GRACE_MS = 5000;
/** A little past the minute that the room allows someone who is still here. */
const SLOW_MS = 65_000;

function Strip(props: { icon: IconName; text: string; error?: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={classes('note online-strip', props.error && 'error')} role={props.error ? 'alert' : 'status'}>
      <Icon name={props.icon} />
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

export function Offline({ link }: { readonly link: RemoteLink }): JSX.Element | null {
  const trouble = link.trouble.value;
  if (link.live.value) return null;
  const text = trouble && trouble.code !== 'unreachable' ? `${explainRefusal(trouble)} ${t.stillTrying}` : t.offline;
  return <Strip error icon="offline" text={text} />;
}

/** Whether `state` has been the same for this long. */
function useLasted(state: string, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(setLasted, milliseconds, state);
    return () => {
      clearTimeout(timer);
      setLasted(null);
    };
  }, [state, milliseconds]);
  return lasted === state;
}

/** Null when there is nothing to say. */
export function useNotice({ link, deal: { witness } }: Visit): JSX.Element | null {
  const [{ seat, seats, view, status }] = link.snapshots.value;
  const toMove = status === 'playing' ? (view?.toMove ?? null) : null;
  const awaited = toMove === null || toMove === seat ? null : seats[toMove];
  const waitedLong = useLasted(
    `${view?.round} ${view?.moves.length} ${awaited?.connected}`,
    awaited?.connected ? SLOW_MS : GRACE_MS,
  );
  const action = (label: string, command: Command): JSX.Element => (
    <Button size="small" onClick={() => link.send(command).catch((refusal) => toast(explainRefusal(refusal)))}>
      {label}
    </Button>
  );

  if (!link.live.value) return <Offline link={link} />;
  if (link.trouble.value) return <Strip error icon="warning" text={explainRefusal(link.trouble.value)} />;
  if (seat !== null && status === 'playing' && seats[seat]?.standIn) {
    return (
      <Strip icon="bot" text={t.standingIn}>
        {action(t.powers.return, { type: 'return' })}
      </Strip>
    );
  }
  if (seat !== null && toMove !== null && awaited?.bot === null && !awaited.standIn && waitedLong) {
    return (
      <Strip icon="clock" text={awaited.connected ? t.isSlow(awaited.name) : t.isAway(awaited.name)}>
        {action(t.powers['stand-in'], { type: 'stand-in', seat: toMove })}
      </Strip>
    );
  }
  if (witness.value.fault) return <Strip error icon="warning" text={deal.failed} />;
  if (seat !== null || status !== 'playing') return null;
  return (
    <Strip icon="eye" text={seats.some((sitter) => !sitter?.connected) ? `${t.watching} ${t.lostSeat}` : t.watching} />
  );
}
