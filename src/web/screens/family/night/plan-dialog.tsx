import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type GameNight, NIGHT_LIMITS, type NightPlan } from '../../../../family/game-night.ts';
import { t } from '../../../messages/game-night/index.ts';
import { Check } from '../../../ui/controls/check.tsx';
import { Choices } from '../../../ui/controls/choices.tsx';
import { Ask } from '../ask.tsx';
import type { VisitProps } from '../visit.ts';

const USUAL_TIME = '19:00';

const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');

type Form = Pick<NightPlan, 'place' | 'timeZone' | 'weekly'> & { readonly date: string; readonly time: string };

function formOf(night: GameNight | null): Form {
  if (!night) return { date: '', time: USUAL_TIME, timeZone: ownZone(), weekly: false, place: '' };
  const { next, start, timeZone, weekly, place } = night;
  return { date: next[0].date, time: start.split('T')[1], timeZone, weekly, place };
}

export function PlanDialog({ visit, onClose }: VisitProps & { readonly onClose: () => void }): JSX.Element {
  const { night } = visit.family;
  const [form, setForm] = useState(formOf(night));
  const edit = (change: Partial<Form>): void => setForm({ ...form, ...change });
  const { date, time, ...plan } = form;
  const zones = [...new Set([night?.timeZone ?? ownZone(), ownZone()])];
  const save = (): Promise<unknown> =>
    visit.session.post('plan-night', { ...plan, start: `${date}T${time}`, title: t.title });
  return (
    <Ask title={t.title} action={t.save} onSubmit={save} onClose={onClose}>
      <label class="field">
        <span>{t.date}</span>
        <input type="date" required value={date} onInput={({ currentTarget }) => edit({ date: currentTarget.value })} />
      </label>
      <label class="field">
        <span>{t.timeIn(cityOf(form.timeZone))}</span>
        <input type="time" required value={time} onInput={({ currentTarget }) => edit({ time: currentTarget.value })} />
      </label>
      {zones.length > 1 && (
        <Choices
          legend={t.zone}
          options={zones}
          value={form.timeZone}
          show={cityOf}
          onChange={(timeZone) => edit({ timeZone })}
        />
      )}
      <Check label={t.weekly} checked={form.weekly} onChange={(weekly) => edit({ weekly })} />
      <label class="field">
        <span>{t.place}</span>
        <input
          value={form.place}
          maxLength={NIGHT_LIMITS.textLength}
          onInput={({ currentTarget }) => edit({ place: currentTarget.value })}
        />
      </label>
    </Ask>
  );
}
