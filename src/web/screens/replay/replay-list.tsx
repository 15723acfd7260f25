import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../games/index.ts';
import { finishedGame, forgetFinishedGame, summaryPage } from '../../data/history/games.ts';
import { type GameSummary, isSolo } from '../../data/history/summary.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { navigate } from '../../data/router.ts';
import { writeDayAndTime } from '../../messages/locales.ts';
import { t } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { t as table } from '../../messages/table/index.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { FileButton } from '../files/open-file.tsx';
import { replayAddress, sendAddress } from '../game-menu/addresses.ts';
import { Page } from '../page.tsx';
import { download } from './download.ts';
import { FaultNote } from './fault-note.tsx';
import { namesIn } from './names.ts';
import { fault, openFile } from './open-record.ts';

const PAGE_SIZE = 20;

async function downloadGame(id: string): Promise<void> {
  const game = await finishedGame(id);
  if (game) download(id, game.record);
}

function Game({ summary, onDelete }: { readonly summary: GameSummary; readonly onDelete: () => void }): JSX.Element {
  const { id, endedAt, winners, game, endedEarly } = summary;
  const names = namesIn(summary);
  const when = writeDayAndTime(endedAt);
  return (
    <li>
      <a href={replayAddress(id)}>
        <strong>{shell.games[game as GameId]}</strong>
        <span class="small">
          {endedEarly && t.endedEarly} {t.wonBy(winners.map((seat) => names[seat]))}
        </span>
        <span class="small muted">
          {when} · {names.join(', ')}
        </span>
      </a>
      {isSolo(summary) && (
        <Button kind="quiet" icon="share" label={table.sendDeal} onClick={() => navigate(sendAddress(id))} />
      )}
      <Button kind="quiet" icon="download" label={t.download} onClick={() => downloadGame(id)} />
      <Button kind="quiet" icon="trash" label={t.delete} onClick={onDelete} />
    </li>
  );
}

function PageLinks({ page, total }: { readonly page: number; readonly total: number }): JSX.Element | null {
  const last = Math.ceil(total / PAGE_SIZE) - 1;
  if (page === 0 && last <= 0) return null;
  const link = (to: number, text: string): JSX.Element => (
    <a class="button" href={`#/replay?page=${to + 1}`} onClick={() => scrollTo(0, 0)}>
      {text}
    </a>
  );
  return (
    <div class="row">
      {page > 0 && link(Math.max(0, Math.min(page - 1, last)), t.newer)}
      {page < last && link(page + 1, t.older)}
    </div>
  );
}

/** `page` counts from 0. */
export function ReplayList({ page }: { readonly page: number }): JSX.Element {
  const [doomed, setDoomed] = useState<string | null>(null);
  const found = useHistory(() => summaryPage(PAGE_SIZE, page), page);
  return (
    <Page title={t.title} class="stack">
      <div class="replay-drop">
        <FileButton kind="primary" size="large" onFile={openFile}>
          {t.openFile}
        </FileButton>
        <p class="muted">{t.orDrop}</p>
      </div>
      {fault.value && <FaultNote fault={fault.value} />}
      <h2>{t.finished}</h2>
      {found && found.summaries.length > 0 && (
        <ul class="replay-games">
          {found.summaries.map((summary) => (
            <Game key={summary.id} summary={summary} onDelete={() => setDoomed(summary.id)} />
          ))}
        </ul>
      )}
      {found && <PageLinks page={page} total={found.total} />}
      {found && <p class="muted">{found.total === 0 ? t.noneYet : t.kept(found.total)}</p>}
      {doomed !== null && (
        <Confirm
          title={t.delete}
          text={t.deleteWhy}
          action={t.delete}
          onConfirm={() => forgetFinishedGame(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Page>
  );
}
