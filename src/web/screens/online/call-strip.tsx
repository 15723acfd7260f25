import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableSnapshot } from '../../../room/protocol.ts';
import { waitsForMe } from '../../data/push/badge.ts';
import { callsAreOn, declineCalls, obstacle } from '../../data/push/calls.ts';
import { isInstalled, isIos } from '../../data/push/support.ts';
import { t } from '../../messages/calls/index.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { ShowHowButton } from '../calls/call-settings.tsx';
import { useTurningOn } from '../calls/use-turning-on.ts';
import { Strip } from './strip.tsx';

/**
 * Whether notifications are worth offering in mid-game: over days, in the Home Screen app that was added for them, or
 * once the person has come back to find the table waiting. Never while they have a move to make.
 */
export function useCallMoment(table: TableSnapshot): boolean {
  const waits = waitsForMe(table);
  const [missed, setMissed] = useState(false);
  useEffect(() => {
    if (waits && document.hidden) setMissed(true);
  }, [waits]);
  if (table.seat === null || table.status !== 'playing' || waits) return false;
  return missed || table.settings.overDays === true || (isIos() && isInstalled());
}

/** Offers notifications in one line. */
export function CallStrip(): JSX.Element {
  const { busy, failure, turnOn } = useTurningOn();
  async function accept(): Promise<void> {
    await turnOn();
    if (callsAreOn.peek()) toast(t.turnedOn);
    else if (obstacle.peek() === 'blocked') toast(t.obstacles.blocked);
  }
  return (
    <Strip icon="bell" text={failure ?? t.shortQuestion}>
      {obstacle.value ? (
        <ShowHowButton size="small" />
      ) : (
        <Button size="small" onClick={accept}>
          {busy ? t.turningOn : t.accept}
        </Button>
      )}
      <Button kind="quiet" icon="close" label={t.notNow} onClick={declineCalls} />
    </Strip>
  );
}
