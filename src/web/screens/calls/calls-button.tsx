import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callsAreOn } from '../../data/push/calls.ts';
import { t } from '../../messages/calls/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CallSettings } from './call-settings.tsx';

/** For a menu, or the foot of a page. */
export function CallsButton({ kind }: Pick<ButtonProps, 'kind'>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} icon={callsAreOn.value ? 'bell' : 'no-bell'} onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && (
        <Dialog title={t.title} closeLabel={shell.close} onClose={() => setOpen(false)}>
          <CallSettings />
        </Dialog>
      )}
    </>
  );
}
