import { useEffect, useState } from 'preact/hooks';
import type { GameView } from '../../games/index.ts';
import type { Pace, TableSnapshot } from '../../room/protocol.ts';
import type { TableLink } from '../data/table-link.ts';
import { recall, remember } from './memory.ts';
import { movesIn } from './moves.ts';
import { currentRound } from './shown-round.ts';
import type { TableUi } from './table-ui.ts';

/** `finishing` leaves a round's last move in sight for a moment before its summary. */
export type Stage = 'opening' | 'play' | 'finishing' | 'summary' | 'end';

/** How long the page pauses to show something that happens without a tap. */
export const PAUSE_MS: Readonly<Record<Pace, number>> = { instant: 0, brisk: 900, relaxed: 1400, slow: 2000 };

const NOTHING_READ = -1;

function readSoFar(snapshot: TableSnapshot, game: TableUi): number {
  const { id, seat, settings, lastTurn } = snapshot;
  const { view, events } = currentRound(snapshot);
  const saved = recall(id, 'read');
  const read = typeof saved === 'number' ? saved : NOTHING_READ;
  // Someone who comes to watch, or who is already playing this round on another device, has nothing to catch up on.
  // Over days, the round may hold moves that were made for them.
  const hasPlayed = settings.overDays
    ? lastTurn?.round === view.round
    : movesIn(game, events).some((move) => move.seat === seat);
  const underWay = seat === null || hasPlayed;
  return underWay ? Math.max(read, view.round - 1) : read;
}

/** The room deals the next round at once. This keeps the page on the finished one until its summary has been read. */
export function useStage(link: TableLink, snapshot: TableSnapshot, game: TableUi): [Stage, next: () => void] {
  const view = snapshot.view as GameView;
  const over = snapshot.status === 'over';
  const finished = view.lastRound?.round ?? 0;
  const [read, setRead] = useState(() => (link.onePosition ? finished : readSoFar(snapshot, game)));
  const unread =
    finished > read && (over ? view.over && finished === view.round : finished > 0 || game.opening !== undefined);

  const finish = over ? 'end' : finished;
  const [seenFinish, setSeenFinish] = useState(finish);
  let stage: Stage = over ? 'end' : 'play';
  if (unread) stage = finished === 0 ? 'opening' : 'summary';
  if (finish !== seenFinish && (unread || view.over)) stage = 'finishing';

  const next = (): void => {
    remember(snapshot.id, 'read', finished);
    setRead(finished);
  };

  const pause = PAUSE_MS[snapshot.settings.pace];
  useEffect(() => {
    if (stage !== 'finishing' && stage !== 'opening') return;
    const timer = stage === 'opening' ? setTimeout(next, 2 * pause) : setTimeout(setSeenFinish, 1.3 * pause, finish);
    return () => clearTimeout(timer);
  }, [stage, finish]);

  // A room that has restarted must be told again.
  const live = link.live.value;
  useEffect(() => {
    if (live && !unread && !over) link.dismiss(finished);
  }, [link, live, unread, finished]);

  return [stage, next];
}
