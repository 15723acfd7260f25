import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../../core/refusal.ts';
import { type Copy, copiesAmong, planImport } from '../../../pad/merge.ts';
import { readPadFile } from '../../../pad/pad-file.ts';
import type { SavedPad } from '../../../pad/saved-pad.ts';
import { lastRoundOf } from '../../../pad/sheet.ts';
import { writeDayAndTime } from '../../messages/locales.ts';
import { t } from '../../messages/pad/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Coin } from '../../ui/coin.tsx';
import { Icon } from '../../ui/icon.tsx';
import { explainFile, wrongKind } from '../files/explain-file.ts';
import { handOverBackup } from '../files/handed-backup.ts';
import { FileButton, useDroppedFile } from '../files/open-file.tsx';
import { readBytes } from '../files/read-bytes.ts';
import { Page } from '../page.tsx';
import { QuietNotes } from '../settings/quiet-notes.tsx';
import { exportJson } from './export.ts';
import type { ScoredPad } from './game-pad.ts';
import { gamePad, gamesWithPads, scorePad } from './game-pads.ts';
import { allPads, newPadId, savePad } from './pad-store.ts';
import { nameWinners } from './words.ts';

interface ListedPad extends SavedPad {
  readonly scored: ScoredPad;
  readonly copy: Copy | undefined;
}

function CopyLine({ copy, origin }: ListedPad): JSX.Element | null {
  if (!copy) return null;
  return (
    <span class="small">
      <span class="badge">{t.copy(copy.number)}</span>{' '}
      {copy.number > 1 && (copy.differsIn ? t.differsIn(copy.differsIn) : t.sameEntries)}{' '}
      {origin && t.importedFrom(origin.file, writeDayAndTime(origin.at))}
    </span>
  );
}

function Game(listed: ListedPad): JSX.Element {
  const { pad, scored } = listed;
  const { names, sheet, parts } = scored;
  const { rounds, scores } = sheet.ledger;
  return (
    <a class="pad-link" href={`#/pad/game/${pad.id}`}>
      <Coin kind={parts.coin} />
      <span>
        <strong>
          {shell.games[pad.game]} · {sheet.over ? nameWinners(scored) : t.round(lastRoundOf(sheet).round)}
        </strong>
        <span class="small muted">
          {writeDayAndTime(pad.started)} ·{' '}
          {names.map((name, seat) => (rounds > 0 ? `${name}\u00A0(${scores[seat]})` : name)).join(', ')}
        </span>
        <CopyLine {...listed} />
      </span>
      <Icon name="forward" />
    </a>
  );
}

function Games({ title, games }: { readonly title: string; readonly games: readonly ListedPad[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="stack pad-games">
      <h2>{title}</h2>
      <ul class="stack">
        {games.map((listed) => (
          <li key={listed.pad.id}>
            <Game {...listed} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function explain(error: Refused): string {
  const { inGame, field, found, players, most } = error.details as Record<string, never>;
  const causes: Record<string, () => string> = {
    'not-a-pad': () => wrongKind('json', 'pad'),
    'is-a-record': () => wrongKind('record', 'pad'),
    'pad-format': () => t.faults.format(found),
    'pad-too-long': () => t.faults.tooLong(field, most),
    'pad-field': () =>
      players ? t.faults.eachPlayer(field, players) : found ? t.faults.value(field, found) : t.faults.missing(field),
  };
  const place = inGame ? `${t.faults.place(inGame, error.entry)} ` : '';
  return `${place}${causes[error.code]?.() ?? explainFile(error, 'pad') ?? error.message} ${t.faults.nothingChanged}`;
}

export function PadList(): JSX.Element {
  const [outcome, setOutcome] = useState<{ readonly good: boolean; readonly text: string } | null>(null);
  const all = allPads();
  const copies = copiesAmong(all);
  const games = all.map((saved) => ({ ...saved, scored: scorePad(saved.pad), copy: copies.get(saved.pad.id) }));
  games.sort((a, b) => b.pad.started.localeCompare(a.pad.started) || (a.copy?.number ?? 0) - (b.copy?.number ?? 0));

  async function importFile(file: File): Promise<void> {
    try {
      const read = readPadFile(await readBytes(file));
      const { saves, copies } = planImport(
        allPads(),
        read,
        { file: file.name, at: new Date().toISOString() },
        newPadId,
      );
      saves.forEach(savePad);
      const text = t.imported(saves.length, read.length - saves.length);
      setOutcome({ good: true, text: copies > 0 ? `${text} ${t.keptBoth(copies)}` : text });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!handOverBackup(file, error)) setOutcome({ good: false, text: explain(error) });
    }
  }
  useDroppedFile(importFile);

  return (
    <Page title={t.title} class="stack pad-list">
      <p>{t.about}</p>
      <div class="pad-starts">
        {gamesWithPads().map((game) => (
          <a class="cloth pad-start" href={`#/pad/new/${game}`}>
            <Coin kind={gamePad(game).coin} />
            <strong>{shell.games[game]}</strong> {t.newGame}
          </a>
        ))}
      </div>
      <Games title={t.inProgress} games={games.filter(({ scored }) => !scored.sheet.over)} />
      <Games title={t.past} games={games.filter(({ scored }) => scored.sheet.over)} />
      <p class="small muted">{t.keptHere}</p>
      <QuietNotes />
      <div class="row">
        <FileButton onFile={importFile}>{t.import}</FileButton>
        {all.length > 0 && (
          <Button icon="download" onClick={() => exportJson(all.map(({ pad }) => pad))}>
            {t.exportAll}
          </Button>
        )}
      </div>
      <div role="status">
        {outcome && (
          <p
            class={outcome.good ? 'note good' : 'note error'}
            ref={(note) => note?.scrollIntoView({ block: 'nearest' })}
          >
            {outcome.text}
          </p>
        )}
      </div>
    </Page>
  );
}
