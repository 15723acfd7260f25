import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/game-night/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Share } from '../../online/share.tsx';
import { Ask } from '../ask.tsx';
import type { VisitProps } from '../visit.ts';

interface CalendarProps extends VisitProps {
  readonly path: string;
  readonly onClose: () => void;
}

export function CalendarDialog({ visit: { me, session }, path, onClose }: CalendarProps): JSX.Element {
  const [replacing, setReplacing] = useState(false);
  const address = new URL(path, location.href).href;
  if (replacing) {
    return (
      <Ask
        danger
        title={t.replace}
        text={t.replaceWhy}
        action={t.replace}
        onSubmit={() => session.post('replace-calendar', {})}
        onClose={() => setReplacing(false)}
      />
    );
  }
  return (
    <Dialog title={t.addToCalendar} closeLabel={shell.close} onClose={onClose}>
      <div class="stack">
        <a class="button primary" href={address.replace(/^https?/, 'webcal')}>
          {t.subscribe}
        </a>
        <p>{t.calendarHow}</p>
        <Share key={address} link={address} label={t.address} />
        {me.organiser && (
          <Button kind="quiet" icon="refresh" onClick={() => setReplacing(true)}>
            {t.replace}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
