import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../../../core/refusal.ts';
import type { StartedImport } from '../../../../family/file/format.ts';
import { type ChosenFile, chooseFamilyFile, finishImport, startImport } from '../../../data/family/file.ts';
import { navigate } from '../../../data/router.ts';
import { explainFamilyRefusal } from '../../../messages/family/explain.ts';
import { t } from '../../../messages/family-file/index.ts';
import { t as files } from '../../../messages/files/index.ts';
import { Button } from '../../../ui/button.tsx';
import { FileButton, useDroppedFile } from '../../files/open-file.tsx';
import { usePassphraseRequest } from '../../online/use-passphrase-request.tsx';
import { useRequest } from '../../online/use-request.tsx';
import { Page } from '../../page.tsx';
import { MemberField } from '../member-field.tsx';
import { addressIn } from '../visit.ts';

function explain(refusal: Refusal): string {
  if (refusal.code === 'unreadable-file') return files.unreadable;
  // The place of the fault is for whoever mends the file, whose fields are in English too.
  return explainFamilyRefusal(refusal) + (refusal.code === 'bad-family-file' ? ` (${refusal.message})` : '');
}

function ImportForm({ file }: { readonly file: ChosenFile }): JSX.Element {
  const members = file.head.members.filter(({ removed }) => !removed);
  const [member, setMember] = useState('');
  const [received, setReceived] = useState<number | null>(null);
  const starting = usePassphraseRequest(explain);
  const sending = useRequest(explain);
  const left = useRef(false);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  async function send(started: StartedImport): Promise<void> {
    try {
      for await (const count of finishImport(file, started)) {
        if (left.current) return;
        setReceived(count);
      }
      if (!left.current) navigate(addressIn({ link: started.id }), { replace: true });
    } finally {
      setReceived(null);
    }
  }

  async function start(passphrase?: string): Promise<void> {
    sending.clear();
    const started = await startImport(file, member, passphrase);
    // Not awaited, so that the passphrase's dialog closes and the progress shows.
    void sending.run(() => send(started));
  }

  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (received === null) void starting.run(start);
      }}
    >
      <h2 translate={false}>{file.head.name}</h2>
      <p>{t.holds(members.length, file.games)}</p>
      <MemberField required label={t.whoAreYou} none={t.choose} members={members} value={member} onChange={setMember} />
      <p class="small muted">{t.others}</p>
      {starting.note}
      {received === null ? (
        sending.note
      ) : (
        <label class="field">
          <span>{t.sent(received, file.games)}</span>
          <progress value={received} max={file.games} />
        </label>
      )}
      <Button type="submit" kind="primary" size="large" icon="people">
        {t.bringIn}
      </Button>
    </form>
  );
}

/** `#/f/import`. */
export function ImportScreen(): JSX.Element {
  const [file, setFile] = useState<ChosenFile | null>(null);
  const { run, note } = useRequest(explain);
  const open = (chosen: File): void =>
    void run(async () => {
      setFile(null);
      setFile(await chooseFamilyFile(chosen));
    });
  useDroppedFile(open);
  return (
    <Page title={t.import} class="stack family">
      <div class="panel stack">
        <p>{t.importWhy}</p>
        <FileButton kind={file ? undefined : 'primary'} onFile={open}>
          {t.chooseFile}
        </FileButton>
        {note}
      </div>
      {file && <ImportForm key={file.mark} file={file} />}
    </Page>
  );
}
