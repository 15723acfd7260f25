import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import type { KeepDialogProps } from './keep-dialog.tsx';

const Keep = onDemand(async () => (await import('./keep-dialog.tsx')).KeepDialog);

/** Asks for a name to keep these rules under. */
export function KeepButton(props: Omit<KeepDialogProps, 'onClose'> & ButtonProps): JSX.Element {
  const { game, set, renaming, onKept, ...button } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && <Keep game={game} set={set} renaming={renaming} onKept={onKept} onClose={() => setOpen(false)} />}
    </>
  );
}
