import type { JSX } from 'preact';
import { finishedGame } from '../../data/history/games.ts';
import { useHistory } from '../../data/history/use-history.ts';
import { t } from '../../messages/game-menu/index.ts';
import { t as table } from '../../messages/table/index.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { replayAddress } from '../game-menu/addresses.ts';

/** Shown for a saved game that cannot be opened. */
export function NoGame({ id, why }: { readonly id: string; readonly why: keyof typeof t.noGameWhy }): JSX.Element {
  const finished = useHistory(async () => (await finishedGame(id)) !== undefined, id);
  if (finished === undefined) return <Loading />;
  if (!finished) return <DeadEnd title={t.noGame} why={t.noGameWhy[why]} />;
  return (
    <DeadEnd title={t.gameOver} why={t.gameOverWhy}>
      <a class="button primary" href={replayAddress(id)}>
        {table.replay}
      </a>
    </DeadEnd>
  );
}
