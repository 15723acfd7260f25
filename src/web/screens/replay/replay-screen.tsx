import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { replay } from '../../../core/record.ts';
import { Refused } from '../../../core/refusal.ts';
import { findGame } from '../../../games/index.ts';
import { openRecord } from '../../../games/open-record.ts';
import type { FinishedGame } from '../../data/finished-games.ts';
import { finishedGame } from '../../data/history/games.ts';
import { useHistory } from '../../data/history/use-history.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { useDroppedFile } from '../files/open-file.tsx';
import { FaultNote } from './fault-note.tsx';
import { FILE_ID, fault, openedFile, openFile } from './open-record.ts';
import { ReplayList } from './replay-list.tsx';
import { Timeline } from './timeline.ts';
import { Viewer } from './viewer.tsx';
import './replay.css';

function savedGame(game: FinishedGame): { readonly timeline: Timeline; readonly seat: number } | null {
  try {
    const record = openRecord(game.record);
    // Only games that have ended are kept, whether or not their records say how.
    const { over } = replay(findGame(record.game), record).board;
    return { timeline: new Timeline(over ? record : { ...record, endedEarly: true }), seat: game.seats[0] ?? 0 };
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

function Replay({ id, query }: { readonly id: string; readonly query: URLSearchParams }): JSX.Element {
  const file = id === FILE_ID ? openedFile.value : null;
  const saved = useHistory(async () => (await finishedGame(id)) ?? null, id);
  const game = useMemo(() => (file ? { timeline: file, seat: 0 } : saved && savedGame(saved)), [saved?.id, file]);
  if (!file && saved === undefined) return <Loading />;
  if (game) return <Viewer key={game.timeline} id={id} timeline={game.timeline} ownSeat={game.seat} query={query} />;
  return (
    <DeadEnd title={t.title} why={t.noSuchGame}>
      <a class="button primary" href="#/replay">
        {t.allGames}
      </a>
    </DeadEnd>
  );
}

function dismiss(): void {
  fault.value = null;
}

/** `#/replay?page=N`, `#/replay/ID?at=POSITION&seat=N&hands=all&review&solve` for a finished game, and `#/replay/file`. */
export function ReplayScreen({ path: [id], query }: ScreenProps): JSX.Element {
  useDroppedFile(openFile);
  useEffect(() => dismiss, [id]);
  if (id === undefined) return <ReplayList page={Math.max(0, Math.trunc(Number(query.get('page')) - 1) || 0)} />;
  return (
    <>
      <Replay id={id} query={query} />
      {fault.value && (
        <Dialog title={t.openFile} onClose={dismiss} closeLabel={shell.close}>
          <FaultNote fault={fault.value} />
        </Dialog>
      )}
    </>
  );
}
