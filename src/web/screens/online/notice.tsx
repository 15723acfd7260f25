// The one line about an online table that most needs saying.
import type { JSX } from 'preact';
import type { RemoteLink } from '../../data/online/remote-link.ts';
import { t as deal } from '../../messages/deal/index.ts';
import { t } from '../../messages/online/index.ts';
import { t as days } from '../../messages/over-days/index.ts';
import { explainRefusal } from '../../messages/room-refusals/explain.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { fetched } from '../../ui/fetched.ts';
import { canOfferCalls } from '../calls/call-offer.tsx';
import { CallStrip, useCallMoment } from './call-strip.tsx';
import { lostSeatAdvice } from './seats/lost-seat.ts';
import { commandButton, Strip } from './strip.tsx';
import type { TableSession } from './table-session.ts';
import { useLasted } from './use-lasted.ts';

const takeBackCode = fetched(() => import('./take-back-strip.tsx'));

/** Most people have read a summary within a moment of each other. */
const READING_MS = 2000;

export function Offline({ link }: { readonly link: RemoteLink }): JSX.Element | null {
  const trouble = link.trouble.value;
  if (link.live.value) return null;
  const text = trouble && trouble.code !== 'unreachable' ? `${explainRefusal(trouble)} ${t.stillTrying}` : t.offline;
  return <Strip error icon="offline" text={text} />;
}

/** Null when there is nothing to say. */
export function useNotice({ link, chat, deal: { evidence } }: TableSession): JSX.Element | null {
  const [table] = link.snapshots.value;
  // A server of an older version, beside this one's, does not say who is reading.
  const { seat, seats, view, status, reading = [], overdue } = table;
  const toMove = view?.toMove ?? null;
  const awaited = overdue && toMove !== null && toMove !== seat ? seats[toMove] : null;
  const ownWait = seat !== null && (reading.includes(seat) || (toMove === seat && !seats[seat]?.standIn));
  const heldUp = useLasted(reading.length > 0 && !ownWait, READING_MS);
  const goodMoment = useCallMoment(table);

  if (!link.live.value) return <Offline link={link} />;
  if (link.trouble.value) return <Strip error icon="warning" text={explainRefusal(link.trouble.value)} />;
  if (chat.unread.some(({ kind }) => kind === 'rewound')) {
    return (
      <Strip error icon="warning" text={t.notices.rewound()}>
        <Button kind="quiet" icon="close" label={shell.close} onClick={() => chat.markRead()} />
      </Strip>
    );
  }
  if (seat !== null && status === 'playing' && seats[seat]?.standIn) {
    return (
      <Strip icon="bot" text={t.standingIn}>
        {commandButton(link, t.seatActions.return, { type: 'return' })}
      </Strip>
    );
  }
  const takeBack = table.takeBack && takeBackCode();
  if (table.takeBack && takeBack) return <takeBack.TakeBackStrip link={link} request={table.takeBack} />;
  if (seat !== null && toMove !== null && awaited) {
    return (
      <Strip icon="clock" text={awaited.connected ? t.isSlow(awaited.name) : t.isAway(awaited.name)}>
        {commandButton(link, t.seatActions['stand-in'], { type: 'stand-in', seat: toMove })}
      </Strip>
    );
  }
  if (evidence.value.fault) return <Strip error icon="warning" text={deal.failed} />;
  if (heldUp) return <Strip icon="clock" text={t.stillReading(reading.map((each) => seats[each]?.name).join(', '))} />;
  if (goodMoment && canOfferCalls()) return <CallStrip />;
  const absent = table.settings.overDays && table.turnDeadline !== null && toMove !== null && seats[toMove];
  if (seat !== null && absent && !absent.connected) {
    return <Strip icon="clock" text={`${days.turnOf(absent.name)} ${days.mayLeave}`} />;
  }
  if (seat !== null || status !== 'playing') return null;
  return <Strip icon="eye" text={`${t.watching} ${lostSeatAdvice(table)}`} />;
}
