import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../core/refusal.ts';
import { explainFile } from '../files/explain-file.ts';
import { FileButton, useDroppedFile } from '../files/open-file.tsx';
import { readBytes } from '../files/read-bytes.ts';
import { t } from '../messages/pad/index.ts';
import { t as shell } from '../messages/shell/index.ts';
import { Page } from '../page.tsx';
import { Button } from '../widgets/button.tsx';
import { Coin } from '../widgets/coin.tsx';
import { Icon } from '../widgets/icon.tsx';
import { exportJson } from './export.ts';
import { gamesToImport } from './model/merge.ts';
import { readPadFile } from './model/pad-file.ts';
import type { PadGame } from './model/pad-game.ts';
import { PAD_GAMES } from './model/pad-game.ts';
import { lastRoundOf, type Sheet, sheetOf } from './model/sheet.ts';
import { allPads, newPadId, savePad } from './pad-store.ts';
import { coinOf, dayOf, nameWinners } from './words.ts';

interface Kept {
  readonly pad: PadGame;
  readonly sheet: Sheet;
}

function Games({ title, games }: { readonly title: string; readonly games: readonly Kept[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="stack pad-games">
      <h2>{title}</h2>
      <ul class="stack">
        {games.map(({ pad, sheet }) => (
          <li key={pad.id}>
            <a class="pad-link" href={`#/pad/game/${pad.id}`}>
              <Coin kind={coinOf(pad.game)} />
              <span>
                <strong>
                  {shell.games[pad.game]} ·{' '}
                  {sheet.ledger.over ? nameWinners(pad.names, sheet) : t.round(lastRoundOf(sheet).round)}
                </strong>
                <span class="small muted">
                  {dayOf(pad)} · {pad.names.join(', ')}
                </span>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function explain(error: Refused): string {
  const { inGame, field, found, players, most } = error.details as Record<string, never>;
  const causes: Record<string, () => string> = {
    'not-a-pad': () => t.faults.notAPad,
    'is-a-record': () => t.faults.isARecord,
    'pad-format': () => t.faults.format(found),
    'pad-too-long': () => t.faults.tooLong(field, most),
    'pad-field': () =>
      players ? t.faults.eachPlayer(field, players) : found ? t.faults.value(field, found) : t.faults.missing(field),
  };
  const place = inGame ? `${t.faults.place(inGame, error.entry)} ` : '';
  return `${place}${causes[error.code]?.() ?? explainFile(error) ?? error.message} ${t.faults.nothingChanged}`;
}

export function PadList(): JSX.Element {
  const [outcome, setOutcome] = useState<{ readonly good: boolean; readonly text: string } | null>(null);
  const pads = allPads();
  const games = pads.map((pad) => ({ pad, sheet: sheetOf(pad) }));

  async function importFile(file: File): Promise<void> {
    try {
      const read = readPadFile(await readBytes(file));
      const fresh = gamesToImport(allPads(), read, newPadId);
      fresh.forEach(savePad);
      setOutcome({ good: true, text: t.imported(fresh.length, read.length - fresh.length) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setOutcome({ good: false, text: explain(error) });
    }
  }
  useDroppedFile(importFile);

  return (
    <Page title={t.title} class="stack pad-list">
      <p>{t.about}</p>
      <div class="pad-starts">
        {PAD_GAMES.map((game) => (
          <a class="cloth pad-start" href={`#/pad/new/${game}`}>
            <Coin kind={coinOf(game)} />
            <strong>{shell.games[game]}</strong> {t.newGame}
          </a>
        ))}
      </div>
      <Games title={t.inProgress} games={games.filter(({ sheet }) => !sheet.ledger.over)} />
      <Games title={t.past} games={games.filter(({ sheet }) => sheet.ledger.over)} />
      <p class="small muted">{t.keptHere}</p>
      <div class="row">
        <FileButton onFile={importFile}>{t.import}</FileButton>
        {pads.length > 0 && (
          <Button icon="download" onClick={() => exportJson(pads)}>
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
