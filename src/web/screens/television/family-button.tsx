import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { familyCodePath, putOutPath } from '../../../family/television.ts';
import { postOnce } from '../../data/online/api.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import type { VisitProps } from '../family/visit.ts';
import { useRequest } from '../online/use-request.tsx';
import { CodeDialog } from './code-dialog.tsx';

/** For a family's page. */
export function FamilyTelevisionButton({ visit: { me, session } }: VisitProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { run, note } = useRequest();

  async function putOut(): Promise<void> {
    await postOnce(putOutPath(session.id), {}, session.token);
    // The code in the dialog is void too.
    setOpen(false);
    toast(t.putOutDone);
  }

  return (
    <>
      <Button kind="quiet" icon="television" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && (
        <CodeDialog path={familyCodePath(session.id)} token={session.token} onClose={() => setOpen(false)}>
          {me.organiser && (
            <Button kind="danger" onClick={() => run(putOut)}>
              {t.putOut}
            </Button>
          )}
          {note}
        </CodeDialog>
      )}
    </>
  );
}
