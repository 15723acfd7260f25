import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { markFamily, wantsCalls } from '../../../data/family/memberships.ts';
import { callsAreOn, obstacle, pushDevice } from '../../../data/push/calls.ts';
import { t as calls } from '../../../messages/calls/index.ts';
import { t } from '../../../messages/family-calls/index.ts';
import { Check } from '../../../ui/controls/check.tsx';
import { QuietHours } from '../../calls/call-settings.tsx';
import { CallsButton } from '../../calls/calls-button.tsx';
import { useTurningOn } from '../../calls/use-turning-on.ts';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';
import type { VisitProps } from '../visit.ts';

/** Whether this device hears of the family's new tables. */
export function Calls({ visit: { session } }: VisitProps): JSX.Element | null {
  const { busy, failure, turnOn } = useTurningOn();
  const { run, note } = useFamilyRequest();
  const device = pushDevice.value;
  const on = wantsCalls(session.id) && callsAreOn.value;
  // Asked again at each visit, since the device's id and the member's token can both change.
  useEffect(() => {
    if (on && device !== null) void run(() => session.post('calls', { device }));
  }, [on, device, session]);

  async function choose(wanted: boolean): Promise<void> {
    if (wanted && !callsAreOn.peek()) await turnOn();
    if (wanted) return markFamily(session.id, { calls: callsAreOn.peek() });
    await run(async () => {
      if (device !== null) await session.post('calls', { device, on: false });
      markFamily(session.id, { calls: false });
    });
  }

  if (obstacle.value === 'serverOff') return null;
  // Why there can be none is told only to someone who asks.
  if (obstacle.value) return <CallsButton kind="quiet" />;
  return (
    <Section title={calls.title}>
      <div>
        <Check label={t.tellMe} checked={on || busy} onChange={(wanted) => void choose(wanted)} />
        <p class="small muted" role="status">
          {busy ? calls.turningOn : t.about}
        </p>
        {on && <QuietHours />}
      </div>
      {failure ? (
        <p class="note error" role="alert">
          {failure}
        </p>
      ) : (
        note
      )}
    </Section>
  );
}
