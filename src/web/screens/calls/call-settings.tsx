import type { JSX } from 'preact';
import { addressToCarry } from '../../data/online/carry-over.ts';
import { callChoices, callsAreOn, chooseQuietHours, obstacle, turnCallsOff, unsent } from '../../data/push/calls.ts';
import { navigate } from '../../data/router.ts';
import { t } from '../../messages/calls/index.ts';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { Check } from '../../ui/controls/check.tsx';
import { useTurningOn } from './use-turning-on.ts';

const NIGHT = { from: '22:00', to: '08:00' };

export function QuietHours(): JSX.Element {
  const { quiet } = callChoices.value;
  return (
    <div>
      <Check label={t.quietHours} checked={quiet !== null} onChange={(on) => chooseQuietHours(on ? NIGHT : null)} />
      {quiet && (
        <div class="row">
          {(['from', 'to'] as const).map((edge) => (
            <label key={edge} class="field">
              <span>{t[edge]}</span>
              <input
                type="time"
                defaultValue={quiet[edge]}
                onChange={({ currentTarget: { value } }) => value && chooseQuietHours({ ...quiet, [edge]: value })}
                onBlur={({ currentTarget }) => (currentTarget.value = quiet[edge])}
              />
            </label>
          ))}
          <p class="small muted">{t.quietAbout}</p>
        </div>
      )}
    </div>
  );
}

/** Leads to the steps for an iPhone. The app that they make opens at the present address. */
export const ShowHowButton = ({ size }: Pick<ButtonProps, 'size'>): JSX.Element => (
  <Button size={size} onClick={() => navigate(addressToCarry(location.hash))}>
    {t.showHow}
  </Button>
);

/** The switch and the quiet hours, or why there can be none. */
export function CallSettings(): JSX.Element {
  const { busy, failure, turnOn } = useTurningOn();
  if (obstacle.value) {
    return (
      <div class="stack">
        <p class="note small">{t.obstacles[obstacle.value]}</p>
        {obstacle.value === 'homeScreen' && <ShowHowButton />}
      </div>
    );
  }
  const on = callsAreOn.value;
  const trouble = failure ?? (on && unsent.value && t.unsent);
  return (
    <div>
      <Check
        label={t.callMe}
        checked={on || busy}
        onChange={(wanted) => void (wanted ? turnOn() : on && turnCallsOff().catch(() => {}))}
      />
      <p class="small muted" role="status">
        {busy ? t.turningOn : t.about}
      </p>
      {on && <QuietHours />}
      {trouble && (
        <p class="note small error" role="alert">
          {trouble}
        </p>
      )}
    </div>
  );
}
