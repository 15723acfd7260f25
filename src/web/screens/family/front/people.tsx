import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/family/index.ts';
import { t as online } from '../../../messages/online/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Avatar } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Share } from '../../online/share.tsx';
import { Section } from '../section.tsx';
import { type VisitProps, wholeLink } from '../visit.ts';

/** Who belongs, and who is here now. */
export function People({ visit: { family, me } }: VisitProps): JSX.Element {
  const [inviting, setInviting] = useState(false);
  const names = family.members.map(({ name }) => name);
  return (
    <Section title={t.people}>
      <ul class="row family-people">
        {family.members.map(({ id, name, here }, place) => (
          <li key={id} class={classes(here && 'here')}>
            <Avatar seat={place} names={names} />
            <span class="family-lines">
              <span translate={false}>{name}</span>
              {here && <small>{id === me.id ? shell.you : t.here}</small>}
            </span>
          </li>
        ))}
      </ul>
      <Button icon="link" onClick={() => setInviting(true)}>
        {t.invite}
      </Button>
      {inviting && (
        <Dialog title={t.invite} closeLabel={shell.close} onClose={() => setInviting(false)}>
          <div class="stack">
            <p>{t.inviteHow}</p>
            <Share link={wholeLink(family)} label={online.inviteLink} />
          </div>
        </Dialog>
      )}
    </Section>
  );
}
