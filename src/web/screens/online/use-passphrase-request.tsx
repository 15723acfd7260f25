import { createPortal, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Refusal, Refused } from '../../../core/refusal.ts';
import { savedPassphrase } from '../../data/online/passphrase.ts';
import { t } from '../../messages/passphrase/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type RequestState, useRequest } from './use-request.tsx';

/** Sends a request with this in its body, and does whatever follows from the answer. */
type Work = (passphrase: string | undefined) => Promise<unknown>;

type Explain = (refusal: Refusal) => string;

interface Question {
  readonly work: Work;
  /** Whether the one that this browser remembered was refused. */
  readonly changed: boolean;
  readonly explain?: Explain;
}

const needsPassphrase = (error: unknown): boolean => error instanceof Refused && error.code === 'bad-passphrase';

/** Only a refusal of the passphrase itself forgets it, so that no other trouble has it typed again. */
async function attempt(work: Work, passphrase: string): Promise<void> {
  savedPassphrase.value = passphrase;
  try {
    await work(passphrase || undefined);
  } catch (error) {
    if (needsPassphrase(error)) savedPassphrase.value = '';
    throw error;
  }
}

function PassphraseDialog({ work, changed, explain, onClose }: Question & { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const { run, note, clear } = useRequest(explain);
  const dialog = (
    <Dialog title={t.passphrase} onClose={onClose} closeLabel={shell.close}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          field.current?.focus();
          void run(() => attempt(work, typed).then(onClose));
        }}
      >
        <p>{changed ? t.changed : t.why}</p>
        <label class="field">
          <span>{t.passphrase}</span>
          <input
            ref={field}
            type="text"
            required
            autofocus
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              clear();
            }}
          />
        </label>
        {note}
        <p class="muted">{t.once}</p>
        <Button type="submit" kind="primary">
          {t.goOn}
        </Button>
      </form>
    </Dialog>
  );
  // Outside the form that asked, which would otherwise hear its Enter and its submit.
  return createPortal(dialog, document.body);
}

/**
 * Like `useRequest`, for what a server may keep to those who know its passphrase. If the server asks for it, `note`
 * holds a dialog that asks the person, and the work is done again with their answer.
 */
export function usePassphraseRequest(
  explain?: Explain,
): Omit<RequestState, 'run'> & { run(work: Work): Promise<void> } {
  const [question, setQuestion] = useState<Question | null>(null);
  const { run, note, clear } = useRequest(explain);
  return {
    run: (work) =>
      run(async () => {
        const saved = savedPassphrase.value;
        try {
          await attempt(work, saved);
        } catch (error) {
          if (!needsPassphrase(error)) throw error;
          setQuestion({ work, changed: saved !== '', explain });
        }
      }),
    note: question ? <PassphraseDialog {...question} onClose={() => setQuestion(null)} /> : note,
    clear,
  };
}
