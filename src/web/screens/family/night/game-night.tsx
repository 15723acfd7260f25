import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NIGHT_LIMITS, type Occurrence } from '../../../../family/game-night.ts';
import type { FamilySnapshot } from '../../../../family/protocol.ts';
import { t } from '../../../messages/game-night/index.ts';
import { writeDayAndTime } from '../../../messages/locales.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Ask } from '../ask.tsx';
import { FamilyPage } from '../family-page.tsx';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';
import { addressIn, type VisitProps } from '../visit.ts';
import { CalendarDialog } from './calendar-dialog.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { type OccurrenceProps, Reply, WhoIsComing } from './replies.tsx';
import './night.css';

/** In the reader's own time zone. */
const writeWhen = ({ at }: Occurrence): string => `${t.weekdays[new Date(at).getDay()]}, ${writeDayAndTime(at)}`;

/** A page can stay open for longer than a night lasts. */
const stillToCome = ({ night }: FamilySnapshot): Occurrence[] =>
  night?.next.filter(({ at }) => at + NIGHT_LIMITS.hours * 3_600_000 > Date.now()) ?? [];

function About({ visit: { family } }: VisitProps): JSX.Element {
  const { weekly, place } = family.night ?? {};
  return <p class="muted">{[place, weekly && t.weekly, t.ownTime].filter(Boolean).join(' · ')}</p>;
}

/** For the front page: the next night that is on. */
export function NextNight({ visit }: VisitProps): JSX.Element {
  const [planning, setPlanning] = useState(false);
  const coming = stillToCome(visit.family);
  const next = coming.find(({ skipped }) => !skipped);
  return (
    <Section title={t.title}>
      {coming[0]?.skipped && <p class="note">{t.offOn(writeWhen(coming[0]))}</p>}
      {next && (
        <>
          <div>
            <p class="night-when">{writeWhen(next)}</p>
            <About visit={visit} />
          </div>
          <WhoIsComing visit={visit} occurrence={next} />
          <Reply visit={visit} occurrence={next} member={visit.me} />
        </>
      )}
      {coming.length > 0 ? (
        <a class="button quiet" href={addressIn(visit.family, 'night')}>
          <Icon name="clock" />
          {t.more}
        </a>
      ) : (
        <Button icon="clock" onClick={() => setPlanning(true)}>
          {t.plan}
        </Button>
      )}
      {planning && <PlanDialog visit={visit} onClose={() => setPlanning(false)} />}
    </Section>
  );
}

function Night(props: OccurrenceProps): JSX.Element {
  const { visit, occurrence } = props;
  const { family, me, session } = visit;
  const { date, skipped } = occurrence;
  const { run, note } = useFamilyRequest();
  return (
    <Section title={writeWhen(occurrence)}>
      {skipped ? (
        <p class="note">{t.off}</p>
      ) : (
        <>
          <WhoIsComing {...props} />
          {[me, ...family.members.filter(({ hasDevice }) => !hasDevice)].map((member) => (
            <Reply key={member.id} {...props} member={member} />
          ))}
        </>
      )}
      {note}
      {family.night?.weekly && (
        <Button kind="quiet" onClick={() => run(() => session.post('skip-night', { date, skipped: !skipped }))}>
          {skipped ? t.putBack : t.callOff}
        </Button>
      )}
    </Section>
  );
}

/** `night`: the coming weeks, the calendar, and changes. */
export function NightPage({ visit }: VisitProps): JSX.Element {
  const { family, session } = visit;
  const [open, setOpen] = useState<'plan' | 'calendar' | 'cancel' | null>(null);
  const close = (): void => setOpen(null);
  const { night } = family;
  return (
    <FamilyPage visit={visit} title={t.title}>
      {night ? <About visit={visit} /> : <p>{t.none}</p>}
      <div class="family-tools">
        {night && (
          <Button icon="clock" onClick={() => setOpen('calendar')}>
            {t.addToCalendar}
          </Button>
        )}
        <Button icon="pencil" onClick={() => setOpen('plan')}>
          {night ? t.change : t.plan}
        </Button>
      </div>
      {stillToCome(family).map((occurrence) => (
        <Night key={occurrence.date} visit={visit} occurrence={occurrence} />
      ))}
      {night && (
        <Button kind="danger" onClick={() => setOpen('cancel')}>
          {t.cancel}
        </Button>
      )}
      {open === 'plan' && <PlanDialog visit={visit} onClose={close} />}
      {open === 'calendar' && night && <CalendarDialog visit={visit} path={night.calendar} onClose={close} />}
      {open === 'cancel' && (
        <Ask
          danger
          title={t.cancel}
          text={t.cancelWhy}
          action={t.cancel}
          onSubmit={() => session.post('cancel-night', {})}
          onClose={close}
        />
      )}
    </FamilyPage>
  );
}
