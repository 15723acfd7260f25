import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { finishedGame } from '../../data/finished-games.ts';
import { hasServer } from '../../data/has-server.ts';
import { keyOf, type RoomLink } from '../../data/local/room-link.ts';
import { openSavedGame } from '../../data/local/saved-link.ts';
import type { ScreenProps } from '../../data/router.ts';
import { t } from '../../messages/game-menu/index.ts';
import { t as home } from '../../messages/home/index.ts';
import { DeadEnd, Loading } from '../dead-end.tsx';
import { replayAddress } from '../game-menu/addresses.ts';
import { EndActions } from '../game-menu/end-actions.tsx';
import { MenuButton } from '../game-menu/menu-button.tsx';
import { TableScreen } from '../table-screen.tsx';
import { startFrom } from './new-game.ts';

function LocalTable({ link }: { readonly link: RoomLink }): JSX.Element {
  const first = link.snapshots.value.at(0);
  if (!first) return <Loading />;
  const rematch = (): void => startFrom(link.room.openRematch(keyOf(first.seat as number)), { replace: true });
  return (
    <TableScreen
      link={link}
      tools={<MenuButton link={link} />}
      endActions={
        <EndActions id={first.id} onRematch={rematch}>
          {hasServer.value && link.snapshots.value.length > 1 && (
            <a class="button" href={`#/f/new/${first.id}`}>
              {home.startFamily}
            </a>
          )}
        </EndActions>
      }
    />
  );
}

/** `#/play/ID`: a game saved in this browser. */
export function PlayScreen({ path: [id = ''] }: ScreenProps): JSX.Element {
  const [opening, setOpening] = useState(0);
  const link = useMemo(() => {
    try {
      return openSavedGame(id, () => setOpening(opening + 1)) ?? 'missing';
    } catch {
      return 'damaged';
    }
  }, [id, opening]);
  useLayoutEffect(() => (typeof link === 'string' ? undefined : link.close), [link]);

  if (typeof link !== 'string') return <LocalTable key={`${id} ${opening}`} link={link} />;
  if (!finishedGame(id)) return <DeadEnd title={t.noGame} why={t.noGameWhy[link]} />;
  return (
    <DeadEnd title={t.gameOver} why={t.gameOverWhy}>
      <a class="button primary" href={replayAddress(id)}>
        {t.replay}
      </a>
    </DeadEnd>
  );
}
