import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refused } from '../../../core/refusal.ts';
import { BOOKMARKS, type Bookmark } from '../../data/bookmarks.ts';
import { dateAt } from '../../data/daily/dates.ts';
import { t } from '../../messages/backup/index.ts';
import { writeNumber } from '../../messages/locales.ts';
import { Button } from '../../ui/button.tsx';
import { explainFile } from '../files/explain-file.ts';
import { handedBackup } from '../files/handed-backup.ts';
import { FileButton, useDroppedFile } from '../files/open-file.tsx';
import { readBytes } from '../files/read-bytes.ts';
import { saveFile } from '../files/save-file.ts';
import { fetchGamePads } from '../pad/game-pads.ts';
import { Page } from '../page.tsx';
import { LARGEST_BACKUP, LARGEST_BACKUP_MB } from './format.ts';
import { type Imported, importBackup } from './import-backup.ts';
import { makeBackup } from './make-backup.ts';
import { type Backup, readBackup } from './read-backup.ts';

function explain(refused: Refused): string {
  const { code, details, message } = refused;
  const causes: Partial<Record<string, string>> = {
    'too-large': t.faults.tooLarge(LARGEST_BACKUP_MB),
    'backup-format': t.faults.newer,
    'bad-backup': t.faults.damaged(`${details.part}`),
    'storage-full': t.faults.full,
    'storage-refused': t.faults.refused,
  };
  return `${causes[code] ?? explainFile(refused, 'backup') ?? message} ${t.faults.nothingChanged}`;
}

function Export(): JSX.Element {
  const [done, setDone] = useState<number | null>(null);
  const [outcome, setOutcome] = useState<'saved' | 'partial' | 'tooLarge'>();
  async function save(): Promise<void> {
    if (done !== null) return;
    setDone(0);
    const { file, whole } = await makeBackup(setDone);
    saveFile(`potluck-backup-${dateAt(new Date())}.json`, file, 'application/json');
    setOutcome(file.size > LARGEST_BACKUP ? 'tooLarge' : whole ? 'saved' : 'partial');
    setDone(null);
  }
  return (
    <section class="panel stack" aria-labelledby="backup-export">
      <h2 id="backup-export">{t.exportTitle}</h2>
      <p>{t.exportAbout}</p>
      <p class="note">{t.keys}</p>
      <Button kind="primary" icon="download" onClick={save}>
        {t.export}
      </Button>
      {done !== null && <progress aria-label={t.export} value={done} />}
      {outcome && done === null && (
        <p role="status" class={outcome === 'saved' ? 'note good' : 'note error'}>
          {t.exported[outcome]}
        </p>
      )}
    </section>
  );
}

function Contents({ backup: { values, history } }: { readonly backup: Backup }): JSX.Element {
  const count = (keys: RegExp): number => [...values.keys()].filter((key) => keys.test(key)).length;
  const inPlay = [...values].filter(
    ([key, { data }]) => key.startsWith(BOOKMARKS) && (data as Bookmark).status !== 'over',
  );
  const counts = [
    [t.holds.finished, history.length],
    [t.holds.inPlay, inPlay.length],
    [t.holds.daily, count(/^daily\//)],
    [t.holds.puzzles, Object.keys(values.get('puzzles')?.data ?? {}).length],
    [t.holds.pads, count(/^pad\//)],
    [t.holds.families, count(/^family\/.*\/token$/)],
  ] as const;
  return (
    <ul>
      {counts.map(([what, number]) => (
        <li>
          {what}: <strong>{writeNumber(number)}</strong>
        </li>
      ))}
    </ul>
  );
}

type Step =
  | { readonly done: number }
  | { readonly backup: Backup; readonly name: string }
  | { readonly imported: Imported }
  | { readonly refused: Refused };

function Import(): JSX.Element {
  const [step, setStep] = useState<Step>();
  async function run(work: () => Promise<Step>): Promise<void> {
    setStep({ done: 0 });
    try {
      setStep(await work());
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setStep({ refused: error });
    }
  }
  const open = (file: File): Promise<void> =>
    run(async () => ({
      backup: await readBackup(await readBytes(file, 'backup', LARGEST_BACKUP), (done) => setStep({ done })),
      name: file.name,
    }));
  useDroppedFile(open);
  useEffect(() => {
    const file = handedBackup.peek();
    handedBackup.value = null;
    if (file) void open(file);
  }, []);
  // Each step's result may be below the fold, and the button that led to it may have gone.
  useEffect(() => document.querySelector<HTMLElement>('[data-backup-step]')?.focus(), [step]);

  return (
    <section class="panel stack" aria-labelledby="backup-import">
      <h2 id="backup-import">{t.importTitle}</h2>
      <p>{t.importAbout(LARGEST_BACKUP_MB)}</p>
      <FileButton onFile={open}>{t.choose}</FileButton>
      {step && 'done' in step && <progress aria-label={t.importTitle} value={step.done} />}
      {step && 'backup' in step && (
        <>
          <h3 translate={false}>{step.name}</h3>
          <Contents backup={step.backup} />
          <Button
            kind="primary"
            data-backup-step
            onClick={() => run(async () => ({ imported: await importBackup(step.backup, step.name) }))}
          >
            {t.import}
          </Button>
        </>
      )}
      {step && 'imported' in step && (
        <p role="status" class="note good" tabIndex={-1} data-backup-step>
          {step.imported.changed ? t.imported(step.imported.games) : t.nothingNew}
        </p>
      )}
      {step && 'refused' in step && (
        <p role="alert" class="note error" tabIndex={-1} data-backup-step>
          {explain(step.refused)}
        </p>
      )}
    </section>
  );
}

/** `#/backup`. */
const BackupScreen = (): JSX.Element => (
  <Page title={t.title} class="stack">
    <Export />
    <Import />
  </Page>
);

/** Pads are checked and merged by their games' own code. */
export const fetchBackupScreen = (): Promise<typeof BackupScreen> => fetchGamePads().then(() => BackupScreen);
