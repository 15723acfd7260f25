import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLinkSaved } from '../../../data/family/memberships.ts';
import { t } from '../../../messages/family/index.ts';
import { Button } from '../../../ui/button.tsx';
import { PrivateLinkDialog } from '../private-link-dialog.tsx';
import type { VisitProps } from '../visit.ts';

/** An organiser may have nobody to let them back in, so they are urged until they say that it is done. */
export function SaveYourLink({ visit }: VisitProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!visit.me.organiser || isLinkSaved(visit.family.id)) return null;
  return (
    <div class="note stack family-note">
      <p>{t.saveLinkWhy}</p>
      <Button icon="shield" onClick={() => setOpen(true)}>
        {t.saveLink}
      </Button>
      {open && <PrivateLinkDialog visit={visit} onClose={() => setOpen(false)} />}
    </div>
  );
}
