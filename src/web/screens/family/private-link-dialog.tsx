import type { JSX } from 'preact';
import { markFamily } from '../../data/family/memberships.ts';
import { t } from '../../messages/family/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Share } from '../online/share.tsx';
import { type VisitProps, wholeLink } from './visit.ts';

export function PrivateLinkDialog({ visit, onClose }: VisitProps & { readonly onClose: () => void }): JSX.Element {
  const { family, me, session } = visit;
  function saved(): void {
    onClose();
    markFamily(family.id, { linkSaved: true });
  }
  const action = (
    <Button kind="primary" icon="check" onClick={saved}>
      {t.savedIt}
    </Button>
  );
  return (
    <Dialog title={t.yourPrivateLink} closeLabel={shell.close} onClose={onClose} actions={action}>
      <div class="stack">
        <p>{t.privateLinkHow(me.name)}</p>
        <Share link={wholeLink(family, session.token)} label={t.privateLink} />
      </div>
    </Dialog>
  );
}
