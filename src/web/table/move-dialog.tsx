import type { ComponentChildren, JSX } from 'preact';
import { t as shell } from '../messages/shell/index.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useArmed } from './input/use-armed.ts';

interface Props {
  readonly title: string;
  readonly choices: readonly (readonly [words: string, play: () => unknown])[];
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/**
 * Asks which move is meant. The tap or key that opened it cannot answer it too: the moves wait a moment, and the focus
 * starts on Cancel.
 */
export function MoveDialog({ title, choices, onClose, children }: Props): JSX.Element {
  const armed = useArmed(title);
  const choose = (play: () => unknown) => (): void => {
    if (!armed) return;
    onClose();
    play();
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button autofocus onClick={onClose}>
          {shell.cancel}
        </Button>
      }
    >
      <div class="stack">
        {children}
        {choices.map(([words, play]) => (
          <Button kind="primary" aria-disabled={!armed} onClick={choose(play)}>
            {words}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
