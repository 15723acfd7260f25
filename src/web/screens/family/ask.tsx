import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NameField } from '../set-up/fields.tsx';
import { useFamilyRequest } from './requests.tsx';

export interface AskProps {
  readonly title: string;
  /** What will follow. */
  readonly text?: string;
  /** The button that goes ahead. */
  readonly action: string;
  /** For what cannot be taken back. */
  readonly danger?: boolean;
  readonly onSubmit: () => Promise<unknown>;
  readonly onClose: () => void;
  /** The form's fields. */
  readonly children?: ComponentChildren;
}

/** Asks before a change to the family. It stays open until the server has made the change, and says why if it has not. */
export function Ask({ title, text, action, danger, onSubmit, onClose, children }: AskProps): JSX.Element {
  const form = useId();
  const { run, note, clear } = useFamilyRequest();
  const actions = (
    <>
      {note}
      <Button autofocus={!children} onClick={onClose}>
        {shell.cancel}
      </Button>
      <Button type="submit" form={form} kind={danger ? 'danger' : 'primary'}>
        {action}
      </Button>
    </>
  );
  function submit(event: Event): void {
    event.preventDefault();
    void run(() => onSubmit().then(onClose));
  }
  return (
    <Dialog title={title} onClose={onClose} actions={actions} class="change-dialog">
      <form id={form} class="stack" onInput={clear} onSubmit={submit}>
        {text && <p>{text}</p>}
        {children}
      </form>
    </Dialog>
  );
}

interface AskNameProps extends Omit<AskProps, 'onSubmit' | 'children'> {
  readonly label: string;
  readonly name?: string;
  readonly onSubmit: (name: string) => Promise<unknown>;
}

export function AskName({ label, name: first = '', onSubmit, ...ask }: AskNameProps): JSX.Element {
  const [name, setName] = useState(first);
  return (
    <Ask {...ask} onSubmit={() => onSubmit(name)}>
      <NameField required autocomplete="off" label={label} value={name} onChange={setName} />
    </Ask>
  );
}
