import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../messages/table/index.ts';
import { Button } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import type { GameMenuProps } from './game-menu.tsx';

const Menu = onDemand(async () => (await import('./game-menu.tsx')).GameMenu);

export function MenuButton(props: Omit<GameMenuProps, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="menu" label={t.menu} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <Menu {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
